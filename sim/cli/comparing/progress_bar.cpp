#include "cli/comparing/progress_bar.hpp"

#include <cstdio>
#include <string>

#include <fmt/format.h>
#include <unistd.h>

namespace veer {
namespace {

constexpr const char* kEraseLine = "\r\033[K";

}  // namespace

ProgressBar::ProgressBar(std::size_t done, std::size_t total)
    : terminal_(isatty(STDERR_FILENO) != 0), done_before_(done), done_(done), total_(total) {
  if (terminal_ && done < total) draw();
}

ProgressBar::~ProgressBar() {
  if (terminal_) std::fputs(kEraseLine, stderr);
}

void ProgressBar::count(bool failed) {
  ++done_;
  failed_ += failed ? 1 : 0;
  if (Clock::now() - drawn_ >= std::chrono::milliseconds(terminal_ ? 50 : 10'000)) draw();
}

void ProgressBar::draw() {
  drawn_ = Clock::now();
  std::string line = fmt::format("{}/{} runs", done_, total_);
  if (failed_ > 0) line += fmt::format(", {} failed", failed_);
  if (done_ > done_before_) {
    const auto left = std::chrono::ceil<std::chrono::seconds>(
        (drawn_ - began_) / (done_ - done_before_) * (total_ - done_));
    line += fmt::format(", {}:{:02} left", left.count() / 60, left.count() % 60);
  }
  constexpr std::size_t kWidth = 30;
  std::string bar;
  for (std::size_t i = 0; i < kWidth; ++i) bar += i < kWidth * done_ / total_ ? "█" : "░";
  std::fputs((terminal_ ? kEraseLine + bar + " " + line : line + '\n').c_str(), stderr);
}

}  // namespace veer
