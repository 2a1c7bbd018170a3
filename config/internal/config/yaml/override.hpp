#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace veer {

// One `--set KEY=VALUE`: a dotted key and YAML text. A number in the key picks from a list, as in
// `agents.0.goal`, and the value `null` removes a key.
struct Override {
  std::string key;
  std::string value;
  // A file that the value names is looked for here, and then beside the document. Empty is the
  // current folder.
  std::filesystem::path folder{};
};

// Splits "KEY=VALUE". Throws Error if it has another form.
Override parse_override(std::string_view assignment);
std::vector<Override> parse_overrides(const std::vector<std::string>& assignments);

// An error's message for someone who gave their settings in some other way than by `--set`.
inline std::string_view without_flag(std::string_view message) {
  constexpr std::string_view kFlag = "--set ";
  return message.substr(message.starts_with(kFlag) ? kFlag.size() : 0);
}

}  // namespace veer
