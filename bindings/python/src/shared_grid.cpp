#include "shared_grid.hpp"

#include <veer/core/error.hpp>

#include "gil.hpp"

namespace veer::python {

SharedGrid::SharedGrid(SharedGrid& source, const InflationOptions& options)
    : source_(source.shared_from_this()), depth_(source.depth_ + 1) {
  constexpr int kDeepest = 16;  // Each is a frame on the stack.
  if (depth_ > kDeepest) throw Error("a grid may be inflated at most 16 times over");
  source.read([&](const Grid& grid) {
    without_gil([&] { inflation_.emplace(grid, options); });
    inflated_at_ = grid.revision();
  });
}

void SharedGrid::catch_up() {
  if (!source_) return;
  if (source_->read([](const Grid& grid) { return grid.revision(); }) == inflated_at_) return;
  const Turns::Turn turn(turns_, Use::kSole);
  source_->read([&](const Grid& grid) {
    without_gil([&] { inflation_->update(); });
    inflated_at_ = grid.revision();
  });
}

void SharedGrid::refuse_if_derived() const {
  if (source_) throw Error("an inflated grid follows its source, so write to that");
}

}  // namespace veer::python
