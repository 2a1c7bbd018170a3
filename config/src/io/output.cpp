#include "config/io/output.hpp"

#include <cerrno>
#include <string>
#include <system_error>
#include <utility>

#include <unistd.h>

#include "config/io/input.hpp"
#include "config/io/temporary_files.hpp"

namespace veer {

OutputFile::OutputFile(std::filesystem::path file) : file_(std::move(file)) {
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(file_, error);
  if (std::filesystem::exists(status) && !std::filesystem::is_regular_file(status)) {
    // Renaming would replace the device or the pipe itself.
    stream_ = std::fopen(file_.c_str(), "wb");
    if (stream_ == nullptr) fail(errno);
    return;
  }
  target_ = std::filesystem::weakly_canonical(file_, error);
  if (error) fail(error.value());
  if (target_.has_parent_path()) std::filesystem::create_directories(target_.parent_path(), error);
  if (error) fail(error.value());
  TemporaryFiles temporaries;
  // Mode "x" fails if the name is taken, so no two writers ever share a temporary file.
  for (int attempt = 0; stream_ == nullptr; ++attempt) {
    temporary_ = target_.parent_path() /
                 (".veer-" + std::to_string(getpid()) + "-" + std::to_string(attempt) + ".part");
    stream_ = std::fopen(temporary_.c_str(), "wbx");
    if (stream_ == nullptr && errno != EEXIST) fail(errno);
  }
  temporaries.add(temporary_);
  if (std::filesystem::exists(status)) {
    std::filesystem::permissions(temporary_, status.permissions(), error);
  }
}

OutputFile::~OutputFile() {
  if (stream_ != nullptr) std::fclose(stream_);
  if (temporary_.empty()) return;
  TemporaryFiles temporaries;
  std::remove(temporary_.c_str());
  temporaries.forget(temporary_);
}

void OutputFile::write(std::string_view bytes) {
  if (stream_ == nullptr) fail(EBADF);
  if (bytes.empty()) return;
  if (std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) fail(errno);
}

void OutputFile::finish() {
  if (stream_ == nullptr) return;
  if (std::fflush(stream_) != 0) fail(errno);
  if (!temporary_.empty() && fsync(fileno(stream_)) != 0 && errno != EINVAL) fail(errno);
  if (std::fclose(std::exchange(stream_, nullptr)) != 0) fail(errno);
}

void OutputFile::commit() {
  finish();
  if (temporary_.empty()) return;
  TemporaryFiles temporaries;
  if (std::rename(temporary_.c_str(), target_.c_str()) != 0) fail(errno);
  temporaries.forget(temporary_);
  temporary_.clear();
}

void OutputFile::fail(int code) const {
  const bool full = code == ENOSPC || code == EDQUOT;
  fail_in(file_, "cannot write it: " + (full ? "the disk is full; free some space and try again"
                                             : std::generic_category().message(code)));
}

void write_file(const std::filesystem::path& file, std::string_view bytes) {
  OutputFile output(file);
  output.write(bytes);
  output.commit();
}

void check_not_an_input(const std::filesystem::path& output,
                        std::span<const std::filesystem::path> inputs) {
  for (const std::filesystem::path& input : inputs) {
    if (std::error_code absent; std::filesystem::equivalent(output, input, absent)) {
      fail_in(output, "it is one of the files that were read; choose another name for the output");
    }
  }
}

}  // namespace veer
