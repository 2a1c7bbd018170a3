#include "turns.hpp"

#include <algorithm>
#include <stdexcept>

#include "gil.hpp"

namespace veer::python {

Turns::Turn::Turn(Turns& turns, Use use) : turns_(&turns), use_(use) {
  std::vector<const Turn*>& queue = turns.queue_;
  const auto own = std::ranges::find(queue, thread_, &Turn::thread_);
  if (own != queue.end() && !can_share_with(**own)) {
    throw std::runtime_error("this object is in use by a call that led to this one");
  }
  queue.insert(own, this);
  try {
    while (!has_come()) {
      without_gil([] { std::this_thread::sleep_for(std::chrono::microseconds(100)); });
      raise_if_signalled();
    }
  } catch (const py::error_already_set&) {
    leave();
    throw;
  }
}

bool Turns::Turn::has_come() const {
  const std::vector<const Turn*>& queue = turns_->queue_;
  return std::all_of(queue.begin(), std::ranges::find(queue, this),
                     [&](const Turn* earlier) { return can_share_with(*earlier); });
}

}  // namespace veer::python
