#include "io/list_file.hpp"

#include <algorithm>
#include <cstdint>

#include <veer/core/error.hpp>

#include "io/long_file.hpp"
#include "io/text_stream.hpp"

namespace veer {
namespace {

void skim_list(const std::filesystem::path& file,
               const std::function<void(std::string_view)>& parse) {
  std::string start;
  std::string unended;
  std::int64_t whole_lines = 0;
  stream_text(file, kMaxListBytes, [&](std::string_view text) {
    if (start.empty()) start = text;
    whole_lines += std::ranges::count(text, '\n');
    unended = text.substr(text.rfind('\n') + 1);
  });
  // A quotation mark may close a field that began on an earlier line.
  if (unended.empty() || unended.find('"') != std::string::npos) return;
  const auto place_after = [&](std::int64_t lines) {
    return file.string() + ":" + std::to_string(lines + 1) + ": ";
  };
  try {
    parse(start + unended);
  } catch (const Error& error) {
    // Any other fault may come of leaving out the middle, and is for the full reading to judge.
    const std::string message = error.what();
    const std::string place = place_after(std::ranges::count(start, '\n'));
    if (message.starts_with(place)) {
      throw Error(place_after(whole_lines) + message.substr(place.size()));
    }
  }
}

}  // namespace

std::string read_list(const std::filesystem::path& file,
                      const std::function<void(std::string_view)>& parse) {
  if (LongFile::at(file, kMaxListBytes)) skim_list(file, parse);
  return read_text(file, kMaxListBytes);
}

}  // namespace veer
