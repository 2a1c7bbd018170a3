#pragma once

#include <cstddef>
#include <span>

#include <veer/core/path.hpp>

namespace veer {

// A place on a path, which must not be empty, nor change while this is used.
class PathCursor {
 public:
  PathCursor() = default;
  explicit PathCursor(const Path& path) : cell_(path.start()), ahead_(path.corners().subspan(1)) {}

  [[nodiscard]] Cell cell() const { return cell_; }
  [[nodiscard]] bool at_end() const { return ahead_.empty(); }
  [[nodiscard]] std::span<const Cell> corners_ahead() const { return ahead_; }
  // These two need !at_end().
  [[nodiscard]] Cell next() const { return cell_ + unit_step(ahead_.front() - cell_); }
  void advance() {
    cell_ = next();
    if (cell_ == ahead_.front()) ahead_ = ahead_.subspan(1);
  }

 private:
  Cell cell_;
  std::span<const Cell> ahead_;  // The corners still to come.
};

}  // namespace veer
