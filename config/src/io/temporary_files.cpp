#include "config/io/temporary_files.hpp"

#include <cstdio>

namespace veer {
namespace {

struct TemporaryList {
  std::recursive_mutex mutex;
  std::set<std::filesystem::path> files;
};

// Never destroyed, since a caller's static object may hold an OutputFile.
TemporaryList& temporary_list() {
  static auto* const list = new TemporaryList;
  return *list;
}

}  // namespace

TemporaryFiles::TemporaryFiles() : lock_(temporary_list().mutex), files_(&temporary_list().files) {}

void TemporaryFiles::remove_all() {
  for (const std::filesystem::path& file : *files_) std::remove(file.c_str());
  files_->clear();
}

}  // namespace veer
