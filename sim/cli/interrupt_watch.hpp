#pragma once

#include <array>
#include <csignal>
#include <stop_token>
#include <thread>

namespace veer {

// While it lives, SIGINT and SIGTERM fire a stop token instead of ending the process, and passing
// the file size limit is a failed write. Not every step can heed the token: a library's, or a
// user's planner. So if the watch still lives a moment later, it removes unfinished output and ends
// the process; or, if the program had a handler of its own, puts that back. Only one may live at a
// time.
class InterruptWatch {
 public:
  InterruptWatch();
  InterruptWatch(const InterruptWatch&) = delete;
  InterruptWatch& operator=(const InterruptWatch&) = delete;
  ~InterruptWatch();

  [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

 private:
  void relay(const std::stop_token& finished);
  void restore_handlers();

  std::stop_source source_;
  std::array<struct sigaction, 3> earlier_{};
  std::jthread relay_;
};

}  // namespace veer
