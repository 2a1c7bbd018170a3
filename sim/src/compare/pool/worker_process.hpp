#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include <sys/types.h>

namespace veer {

// A forked copy of this program that performs numbered tasks. Whatever a task does, a crash or an
// endless loop included, the program goes on. One thread at a time may use it.
class WorkerProcess {
 public:
  using Perform = std::function<std::string(std::size_t task)>;

  // No other thread may hold a lock that `perform` needs. Throws Error if it cannot start.
  explicit WorkerProcess(const Perform& perform);
  WorkerProcess(const WorkerProcess&) = delete;
  WorkerProcess& operator=(const WorkerProcess&) = delete;
  ~WorkerProcess() { end(); }

  void send(std::size_t task) const;
  // Whether the process answered or died within `time`. It takes no lock and allocates nothing.
  [[nodiscard]] bool wait(std::chrono::milliseconds time) const;
  // What `perform` returned; nothing if the process died.
  [[nodiscard]] std::optional<std::string> receive() const;
  // Kills the process if it still lives, and says how it ended: "Segmentation fault".
  std::string end();

 private:
  pid_t process_ = -1;
  int socket_ = -1;
};

}  // namespace veer
