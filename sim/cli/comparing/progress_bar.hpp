#pragma once

#include <chrono>
#include <cstddef>

namespace veer {

// On standard error: a bar in a terminal, and a line now and then in a log.
class ProgressBar {
 public:
  ProgressBar(std::size_t done, std::size_t total);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void count(bool failed);

 private:
  using Clock = std::chrono::steady_clock;

  void draw();

  bool terminal_;
  std::size_t done_before_;
  std::size_t done_;
  std::size_t total_;
  std::size_t failed_ = 0;
  Clock::time_point began_ = Clock::now();
  Clock::time_point drawn_ = began_;
};

}  // namespace veer
