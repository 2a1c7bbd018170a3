#include "replay/ground.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "replay/layer.hpp"
#include "text/json.hpp"

namespace veer {

std::vector<TerrainKind> terrains_of(const Grid& grid) {
  std::array<bool, 256> present{};
  for (const TerrainKind kind : grid.terrain()) present[kind] = true;
  std::vector<TerrainKind> kinds;
  for (int kind = 1; kind < std::ssize(present); ++kind) {
    if (present[kind] && kind != '.') kinds.push_back(static_cast<TerrainKind>(kind));
  }
  return kinds;
}

std::string terrain_name(TerrainKind kind) {
  return kind == 'W' ? "water" : std::string("terrain ") + static_cast<char>(kind);
}

void add_ground(const Grid& grid, int block, Json& replay) {
  constexpr int kAltitudeSteps = 15;
  const auto packed = [&](const auto& shade_at) {
    const auto at_cell = [&](Cell cell) {
      return static_cast<Shade>(shade_at(grid.index_of(cell)));
    };
    return pack_dabs(ReplayLayer(grid, block).sample(at_cell), kFineShades);
  };
  if (std::vector<TerrainKind> kinds = terrains_of(grid); !kinds.empty()) {
    kinds.resize(std::min<std::size_t>(kinds.size(), kFineShades - 1));
    const auto number = [&](std::size_t index) {
      const auto kind = std::ranges::find(kinds, grid.terrain()[index]);
      return kind == kinds.end() ? 0 : 1 + (kind - kinds.begin());
    };
    replay["terrain"] =
        Json::object({{"names", json_list(kinds, terrain_name)}, {"cells", packed(number)}});
  }
  if (grid.altitude().empty()) return;
  const double low = std::ranges::min(grid.altitude());
  const double high = std::ranges::max(grid.altitude());
  if (high == low) return;
  const auto step = [&](std::size_t index) {
    return std::lround((grid.altitude()[index] - low) / (high - low) * kAltitudeSteps);
  };
  replay["altitude"] = Json::object(
      {{"low", low}, {"high", high}, {"steps", kAltitudeSteps}, {"cells", packed(step)}});
}

}  // namespace veer
