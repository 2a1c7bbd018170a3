#include "maps/letters.hpp"

#include <algorithm>
#include <vector>

#include "config/io/words.hpp"

namespace veer {

std::optional<CellCost> usual_cost_of(char letter) {
  if (std::string_view(".EGSegs").find(letter) != std::string_view::npos) return kFree;
  if (std::string_view("@#OTWotw").find(letter) != std::string_view::npos) return kLethal;
  if (letter == '?') return kUnknown;
  return std::nullopt;
}

Legend::Legend(const CostModel& costs) : has_terrain_(!costs.terrain.empty()) {
  for (char letter = '!'; letter <= '~'; ++letter) costs_[letter] = usual_cost_of(letter);
  for (const auto& weighted : costs.terrain) {
    costs_[weighted.first] = kFree;
    kinds_[weighted.first] = weighted.first;
  }
}

std::optional<std::string> Legend::fault_in(std::string_view row, std::size_t width) const {
  const auto odd = std::ranges::find_if(row, [&](char letter) { return !costs_[letter & 0xFF]; });
  if (odd != row.end()) {
    const auto is_tail = [](char byte) { return (byte & 0xC0) == 0x80; };
    return "has " + in_quotes({odd, std::find_if_not(odd + 1, row.end(), is_tail)}) +
           " at x = " + std::to_string(odd - row.begin()) +
           "; use . E G S for free, @ # O T W for blocked, ? for unknown, or a letter of " +
           "costs.terrain";
  }
  if (row.size() == width) return std::nullopt;
  return "has " + std::to_string(row.size()) + " letters, but the map is " + std::to_string(width) +
         " wide";
}

Map Legend::draw(std::span<const std::string_view> rows) const {
  Map map{Grid(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), kLetterFrame),
          YAxis::kDown};
  std::vector<CellCost> costs(rows.front().size());
  std::vector<TerrainKind> terrain;
  int y = 0;
  for (const std::string_view row : rows) {
    std::ranges::transform(row, costs.begin(), [&](char letter) { return cost_of(letter); });
    map.grid.set_row({0, y++}, costs);
    if (!has_terrain_) continue;
    for (const char letter : row) terrain.push_back(kinds_[letter & 0xFF]);
  }
  map.grid.set_terrain(std::move(terrain));
  return map;
}

}  // namespace veer
