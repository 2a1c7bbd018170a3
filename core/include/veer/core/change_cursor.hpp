#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include <veer/core/grid.hpp>

namespace veer {

/// One consumer's place in a grid's journal. Cursors never affect the grid or each other.
/// One thread at a time may use a cursor, and that counts as reading the grid.
class ChangeCursor {
 public:
  /// Starts with nothing unread.
  explicit ChangeCursor(const Grid& grid) : grid_(&grid), read_(grid.revision_) {}

  /// Whether the grid is as this cursor last saw it.
  [[nodiscard]] bool caught_up() const { return read_ == grid_->revision_; }
  /// True if the journal cannot say what was missed: the cursor fell too far behind, or the grid
  /// was replaced or grown. Call skip_all() and read the whole grid again.
  [[nodiscard]] bool must_rebuild() const {
    return read_ < grid_->replaced_at_ || unread() > grid_->journal_mask_ + 1;
  }
  /// How many changes are waiting. It means nothing while must_rebuild().
  [[nodiscard]] std::size_t unread() const {
    return static_cast<std::size_t>(grid_->revision_ - read_);
  }

  /// The oldest unread change. Needs !caught_up() and !must_rebuild().
  Change next() { return grid_->journal_[read_++ & grid_->journal_mask_]; }
  /// As next(), for up to `most` changes at once. The span holds until the grid is next written.
  std::span<const Change> next_batch(std::size_t most) {
    const auto rest = std::span(grid_->journal_).subspan(read_ & grid_->journal_mask_);
    const auto batch = rest.first(std::min({most, unread(), rest.size()}));
    read_ += batch.size();
    return batch;
  }
  /// Marks everything as read.
  void skip_all() { read_ = grid_->revision_; }

  /// Catches up through callbacks: `on_change(Change)` for each change in order, or else
  /// `on_rebuild()` once.
  template <class OnChange, class OnRebuild>
  void drain(OnChange&& on_change, OnRebuild&& on_rebuild) {
    if (must_rebuild()) {
      skip_all();
      on_rebuild();
      return;
    }
    while (!caught_up()) on_change(next());
  }

 private:
  const Grid* grid_;
  Revision read_;
};

}  // namespace veer
