#include "compare/pool/worker_process.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <system_error>
#include <utility>

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <veer/core/error.hpp>

namespace veer {
namespace {

// Repeats `transfer(done, left)` until `size` bytes have moved. False if the other end is gone.
template <class Transfer>
bool transfer_all(std::size_t size, Transfer transfer) {
  for (std::size_t done = 0; done < size;) {
    const ssize_t moved = transfer(done, size - done);
    if (moved < 0 && errno == EINTR) continue;
    if (moved <= 0) return false;
    done += static_cast<std::size_t>(moved);
  }
  return true;
}

bool send_all(int socket, const void* bytes, std::size_t size) {
  return transfer_all(size, [&](std::size_t done, std::size_t left) {
    return send(socket, static_cast<const char*>(bytes) + done, left, MSG_NOSIGNAL);
  });
}

bool receive_all(int socket, void* bytes, std::size_t size) {
  return transfer_all(size, [&](std::size_t done, std::size_t left) {
    return recv(socket, static_cast<char*>(bytes) + done, left, 0);
  });
}

// The child's whole life. Nothing may unwind from here into its copy of the parent's stack.
[[noreturn]] void serve_tasks(int socket, const WorkerProcess::Perform& perform) noexcept {
  // Ctrl-C reaches the whole process group, and it is for the parent to act on.
  std::signal(SIGINT, SIG_IGN);
  std::signal(SIGTERM, SIG_IGN);
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  // What a planner prints must not end up in the parent's --json output.
  dup2(STDERR_FILENO, STDOUT_FILENO);
  for (std::size_t task = 0; receive_all(socket, &task, sizeof task);) {
    const std::string answer = perform(task);
    std::fflush(stdout);
    const std::size_t size = answer.size();
    if (!send_all(socket, &size, sizeof size) || !send_all(socket, answer.data(), size)) break;
  }
  _exit(0);
}

[[noreturn]] void fail_to_start_worker(int code) {
  throw Error("cannot start a worker: " + std::generic_category().message(code) +
              "; try fewer --jobs");
}

}  // namespace

WorkerProcess::WorkerProcess(const Perform& perform) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) fail_to_start_worker(errno);
  std::fflush(stdout);
  process_ = fork();
  const int code = errno;
  if (process_ == 0) {
    close(ends[0]);
    serve_tasks(ends[1], perform);
  }
  close(ends[1]);
  socket_ = ends[0];
  if (process_ > 0) return;
  close(socket_);
  fail_to_start_worker(code);
}

void WorkerProcess::send(std::size_t task) const {
  // If the process is dead, receive() says so.
  send_all(socket_, &task, sizeof task);
}

bool WorkerProcess::wait(std::chrono::milliseconds time) const {
  pollfd watched{.fd = socket_, .events = POLLIN, .revents = 0};
  return poll(&watched, 1, static_cast<int>(time.count())) > 0;
}

std::optional<std::string> WorkerProcess::receive() const {
  std::size_t size = 0;
  if (!receive_all(socket_, &size, sizeof size)) return std::nullopt;
  std::string answer(size, '\0');
  if (!receive_all(socket_, answer.data(), size)) return std::nullopt;
  return answer;
}

std::string WorkerProcess::end() {
  if (process_ < 0) return "";
  const pid_t process = std::exchange(process_, -1);
  kill(process, SIGKILL);
  close(socket_);
  int status = 0;
  while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
  }
  if (WIFSIGNALED(status)) return strsignal(WTERMSIG(status));
  return "exit code " + std::to_string(WEXITSTATUS(status));
}

}  // namespace veer
