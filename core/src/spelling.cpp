#include "core/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace veer {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t substituted = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({substituted, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string suggest(std::string_view word, std::span<const std::string> known) {
  constexpr std::size_t kLongestCompared = 64;
  word = word.substr(0, kLongestCompared);
  const auto distance = [&](const std::string& name) { return edit_distance(word, name); };
  const auto nearest = std::ranges::min_element(known, {}, distance);
  if (nearest != known.end() && distance(*nearest) <= std::max<std::size_t>(2, word.size() / 2)) {
    return "did you mean '" + *nearest + "'?";
  }
  std::string text = "choose from ";
  for (const std::string& name : known) text += (&name == known.data() ? "" : ", ") + name;
  return text;
}

}  // namespace veer
