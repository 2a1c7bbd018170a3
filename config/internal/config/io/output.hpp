#pragma once

#include <cstdio>
#include <filesystem>
#include <span>
#include <string_view>

namespace veer {

// A file that appears whole or not at all. It is written under a temporary name, and takes its
// own at commit(); until then an earlier file of that name is untouched. Missing folders are made.
// Every failure, a full disk among them, throws Error with the file and the cause.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path file);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  // Discards what was not committed.
  ~OutputFile();

  void write(std::string_view bytes);
  // Puts the bytes on the disk and ends writing. Of files that belong together, finish all before
  // committing any.
  void finish();
  // Finishes, if that is still to do, and gives the file its name.
  void commit();

 private:
  [[noreturn]] void fail(int code) const;

  std::filesystem::path file_;
  std::filesystem::path target_;     // Where `file_` leads, if it is a link.
  std::filesystem::path temporary_;  // Empty for a device or a pipe, and once committed.
  std::FILE* stream_ = nullptr;
};

// Writes one OutputFile at a stroke.
void write_file(const std::filesystem::path& file, std::string_view bytes);

// Throws Error if writing `output` would replace one of `inputs`, under whatever name.
void check_not_an_input(const std::filesystem::path& output,
                        std::span<const std::filesystem::path> inputs);

}  // namespace veer
