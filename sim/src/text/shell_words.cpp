#include "text/shell_words.hpp"

namespace veer {

std::string shell_word(std::string_view word) {
  constexpr std::string_view kPlain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/@%";
  if (!word.empty() && word.find_first_not_of(kPlain) == std::string_view::npos) {
    return std::string(word);
  }
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + "'";
}

std::string shell_path(const std::filesystem::path& path) {
  return shell_word((path.string().starts_with('-') ? "./" : "") + path.string());
}

std::string set_flags(const std::vector<Override>& overrides) {
  std::string flags;
  for (const Override& setting : overrides) {
    flags += " --set " + shell_word(setting.key + "=" + setting.value);
  }
  return flags;
}

}  // namespace veer
