#pragma once

#include <algorithm>

#include <veer/core/change_cursor.hpp>

namespace veer {

// A copy of a grid that changes only when it is told to.
class StillCopy {
 public:
  // `source` must outlive this.
  explicit StillCopy(const Grid& source) : source_(&source), cursor_(source), copy_(source) {}

  [[nodiscard]] const Grid& grid() const { return copy_; }
  [[nodiscard]] bool caught_up() const { return cursor_.caught_up(); }
  // Whether the source has been grown or moved, so that its cells have other names than the copy's.
  [[nodiscard]] bool reshaped() const {
    return source_->bounds() != copy_.bounds() || source_->frame() != copy_.frame();
  }

  // Each cell gets its present cost, so one that changed and changed back publishes nothing.
  void catch_up() {
    cursor_.drain([&](const Change& change) { copy_.set(change.cell, source_->at(change.cell)); },
                  [&] { copy_all(); });
  }

 private:
  void copy_all() {
    if (reshaped() || !std::ranges::equal(source_->terrain(), copy_.terrain()) ||
        !std::ranges::equal(source_->altitude(), copy_.altitude())) {
      copy_ = *source_;
      return;
    }
    for (int y = 0; y < copy_.height(); ++y) copy_.set_row({0, y}, source_->row(y));
  }

  const Grid* source_;
  ChangeCursor cursor_;
  Grid copy_;
};

}  // namespace veer
