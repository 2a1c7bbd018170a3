#include "cli/interrupt_watch.hpp"

#include <atomic>
#include <cerrno>
#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <ctime>
#include <mutex>
#include <string_view>

#include <semaphore.h>
#include <unistd.h>

#include "cli/command.hpp"
#include "config/io/temporary_files.hpp"

namespace veer {
namespace {

constexpr std::array kWatchedSignals{SIGINT, SIGTERM, SIGXFSZ};

// A handler may not request a stop, which runs callbacks, so it wakes a thread that does.
sem_t signal_arrived;
std::atomic<int> last_signal;

void on_watched_signal(int signal) {
  if (signal == SIGXFSZ) return;
  last_signal = signal;
  sem_post(&signal_arrived);
}

// The shorter limit is in processor time, so that a busy machine does not cut an orderly stop
// short. The longer one is for a command that waits, as on a pipe.
bool finishes_in_time(const std::stop_token& finished) {
  constexpr std::clock_t kMostWork = CLOCKS_PER_SEC * 15 / 100;
  constexpr std::chrono::milliseconds kPause(10);
  constexpr int kMostPauses = 100;
  const std::clock_t began = std::clock();
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any woken;
  for (int i = 0; i < kMostPauses && std::clock() - began < kMostWork; ++i) {
    if (woken.wait_for(lock, finished, kPause, [&] { return finished.stop_requested(); })) break;
  }
  return finished.stop_requested();
}

// The command's thread is still at work, and may hold the lock of any stream.
[[noreturn]] void end_interrupted_process() {
  constexpr std::string_view kNote = "interrupted\n";
  TemporaryFiles temporaries;
  temporaries.remove_all();
  [[maybe_unused]] const auto written = write(STDERR_FILENO, kNote.data(), kNote.size());
  std::_Exit(static_cast<int>(ExitCode::kInterrupted));
}

}  // namespace

InterruptWatch::InterruptWatch() {
  sem_init(&signal_arrived, 0, 0);
  relay_ = std::jthread([this](const std::stop_token& finished) { relay(finished); });
  struct sigaction action {};
  action.sa_handler = on_watched_signal;
  action.sa_flags = SA_RESTART;
  for (std::size_t i = 0; i < kWatchedSignals.size(); ++i) {
    sigaction(kWatchedSignals[i], &action, &earlier_[i]);
  }
}

InterruptWatch::~InterruptWatch() {
  restore_handlers();
  relay_.request_stop();
  sem_post(&signal_arrived);
  relay_.join();
  sem_destroy(&signal_arrived);
}

void InterruptWatch::relay(const std::stop_token& finished) {
  while (sem_wait(&signal_arrived) != 0 && errno == EINTR) {
  }
  if (finished.stop_requested()) return;
  source_.request_stop();
  if (finishes_in_time(finished)) return;
  const auto is_handled = [](const struct sigaction& action) {
    return action.sa_handler != SIG_DFL && action.sa_handler != SIG_IGN;
  };
  if (!is_handled(earlier_[last_signal == SIGINT ? 0 : 1])) end_interrupted_process();
  restore_handlers();
}

void InterruptWatch::restore_handlers() {
  for (std::size_t i = 0; i < kWatchedSignals.size(); ++i) {
    sigaction(kWatchedSignals[i], &earlier_[i], nullptr);
  }
}

}  // namespace veer
