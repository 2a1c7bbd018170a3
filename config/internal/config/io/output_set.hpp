#pragma once

#include <deque>
#include <filesystem>

#include "config/io/output.hpp"
#include "config/io/temporary_files.hpp"

namespace veer {

// Files that belong together. None takes its name until all are whole.
class OutputSet {
 public:
  OutputFile& add(const std::filesystem::path& file) { return files_.emplace_back(file); }

  // The slow part of commit(), after which the files can still be discarded.
  void finish() {
    for (OutputFile& file : files_) file.finish();
  }
  void commit() {
    finish();
    const TemporaryFiles no_exit_between_renames;
    for (OutputFile& file : files_) file.commit();
  }

 private:
  std::deque<OutputFile> files_;
};

}  // namespace veer
