#pragma once

#include <filesystem>
#include <mutex>
#include <set>

namespace veer {

// The process's list of files that an OutputFile has yet to rename or remove. While one of these
// lives, no other thread makes, renames or removes any.
class TemporaryFiles {
 public:
  TemporaryFiles();

  void add(const std::filesystem::path& file) { files_->insert(file); }
  void forget(const std::filesystem::path& file) { files_->erase(file); }
  // For a process that is about to end without running destructors.
  void remove_all();

 private:
  std::unique_lock<std::recursive_mutex> lock_;
  std::set<std::filesystem::path>* files_;
};

}  // namespace veer
