#include "cli/interrupt_watch.hpp"

#include <cerrno>
#include <chrono>
#include <condition_variable>
#include <mutex>

#include <semaphore.h>

namespace veer {
namespace {

constexpr std::array kWatchedSignals{SIGINT, SIGTERM, SIGXFSZ};

// A handler may not request a stop, which runs callbacks, so it wakes a thread that does.
sem_t signal_arrived;

void on_watched_signal(int signal) {
  if (signal != SIGXFSZ) sem_post(&signal_arrived);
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
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, finished, std::chrono::seconds(1),
                                         [] { return false; });
  restore_handlers();
}

void InterruptWatch::restore_handlers() {
  for (std::size_t i = 0; i < kWatchedSignals.size(); ++i) {
    sigaction(kWatchedSignals[i], &earlier_[i], nullptr);
  }
}

}  // namespace veer
