#include "compare/store/result_folder.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <unistd.h>

#include "config/io/input.hpp"
#include "config/io/output.hpp"

namespace veer {
namespace {

// Waiting for the disk after every run would take longer than a small run does.
constexpr std::chrono::seconds kSyncInterval{2};

[[noreturn]] void fail_to_store(const std::filesystem::path& file, int code) {
  fail_in(file, "cannot write it: " + std::generic_category().message(code));
}

}  // namespace

ResultFolder::ResultFolder(std::filesystem::path path) : path_(std::move(path)) {
  std::error_code error;
  std::filesystem::create_directories(path_, error);
  if (error) fail_in(path_, "cannot make this folder: " + error.message());
  lock_ = open((path_ / ".lock").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
  if (lock_ < 0) fail_to_store(path_, errno);
  // This kind of lock ends with the process, and workers do not inherit it. Where a file system
  // has no locks at all, the work goes on without one.
  struct flock whole {};
  whole.l_type = F_WRLCK;
  if (fcntl(lock_, F_SETLK, &whole) != 0 && (errno == EACCES || errno == EAGAIN)) {
    close(lock_);
    fail_in(path_, "another comparison is writing here; wait for it, or choose another --out");
  }
}

ResultFolder::~ResultFolder() {
  close_results();
  close(lock_);
}

std::optional<ResultsFile> ResultFolder::read() const {
  if (!std::filesystem::exists(path_ / kResultsFile)) return std::nullopt;
  return read_results(path_ / kResultsFile);
}

std::filesystem::path ResultFolder::set_aside() {
  std::filesystem::path aside;
  for (int number = 1; aside.empty() || std::filesystem::exists(aside); ++number) {
    aside = path_ / "earlier" / std::to_string(number);
  }
  std::filesystem::create_directories(aside);
  // The results stay here too until replace(), so that a kill in between loses none of them.
  std::filesystem::copy_file(path_ / kResultsFile, aside / kResultsFile);
  for (const char* const name : {kRunsFile, kSummaryFile, kReportFile}) {
    if (std::filesystem::exists(path_ / name)) std::filesystem::rename(path_ / name, aside / name);
  }
  return aside;
}

void ResultFolder::replace(const Results& results) {
  close_results();
  OutputFile file(path_ / kResultsFile);
  file.write(results_line(results.manifest));
  for (const Machine& machine : results.machines) file.write(results_line(machine));
  for (const RunRecord& run : results.runs) file.write(results_line(run));
  file.commit();
}

void ResultFolder::append(std::string_view line) {
  const std::filesystem::path file = path_ / kResultsFile;
  if (results_ < 0) results_ = open(file.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  if (results_ < 0) fail_to_store(file, errno);
  // A line that is cut short here is skipped by the next reader.
  while (!line.empty()) {
    const ssize_t written = write(results_, line.data(), line.size());
    if (written < 0 && errno != EINTR) fail_to_store(file, errno);
    if (written > 0) line.remove_prefix(static_cast<std::size_t>(written));
  }
  if (std::chrono::steady_clock::now() - synced_ < kSyncInterval) return;
  if (fsync(results_) != 0 && errno != EINVAL) fail_to_store(file, errno);
  synced_ = std::chrono::steady_clock::now();
}

void ResultFolder::close_results() {
  if (results_ < 0) return;
  fsync(results_);
  close(std::exchange(results_, -1));
}

}  // namespace veer
