#pragma once

#include <cstdint>
#include <thread>
#include <vector>

namespace veer::python {

enum class Use : std::uint8_t { kShared, kSole };

// The library leaves locking to its caller, and Python's threads run on while it works. So they
// queue here for each object, first come, first served. The GIL guards the queue.
class Turns {
 public:
  class Turn {
   public:
    // Waits without the GIL. Throws if this thread would wait for itself, as when a planner that
    // is written in Python changes the grid that it was asked about.
    Turn(Turns& turns, Use use);
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() { leave(); }

   private:
    [[nodiscard]] bool can_share_with(const Turn& other) const {
      return use_ == Use::kShared && other.use_ == Use::kShared;
    }
    [[nodiscard]] bool has_come() const;
    void leave() { std::erase(turns_->queue_, this); }

    Turns* turns_;
    Use use_;
    std::thread::id thread_ = std::this_thread::get_id();
  };

 private:
  std::vector<const Turn*> queue_;
};

}  // namespace veer::python
