#include "suite/pattern.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include <fnmatch.h>

namespace veer {

std::vector<std::filesystem::path> match_files(const std::filesystem::path& folder,
                                               std::string pattern) {
  std::ranges::replace(pattern, '\\', '/');
  std::error_code unreadable;
  std::vector<std::filesystem::path> matches{""};
  for (const std::filesystem::path& part : std::filesystem::path(pattern)) {
    std::vector<std::filesystem::path> deeper;
    for (const std::filesystem::path& parent : matches) {
      if (part.string().find_first_of("*?[") == std::string::npos) {
        deeper.push_back(parent / part);
        continue;
      }
      for (const auto& entry :
           std::filesystem::directory_iterator(folder / parent / ".", unreadable)) {
        const std::filesystem::path name = entry.path().filename();
        if (fnmatch(part.c_str(), name.c_str(), FNM_PERIOD) == 0) deeper.push_back(parent / name);
      }
    }
    matches = std::move(deeper);
  }
  std::erase_if(matches, [&](const std::filesystem::path& match) {
    return !std::filesystem::is_regular_file(folder / match, unreadable);
  });
  std::ranges::sort(matches);
  return matches;
}

}  // namespace veer
