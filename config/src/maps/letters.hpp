#pragma once

// Maps drawn as rows of letters: Moving AI maps, GPPC patches and a scenario's `rows`.

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <veer/config/map.hpp>
#include <veer/core/cost_model.hpp>

namespace veer {

// Cells of side 1, whose centres are at whole coordinates.
inline constexpr GridOptions kLetterFrame{.origin = {-0.5, -0.5}};

// What a letter means if it has no terrain weight; nothing if it means nothing.
std::optional<CellCost> usual_cost_of(char letter);

// What letters mean. One that `costs` gives a terrain weight is open ground of its own kind.
class Legend {
 public:
  explicit Legend(const CostModel& costs = {});

  // What is wrong with a row that should be `width` long, as in "has 7 letters, ...", if anything.
  [[nodiscard]] std::optional<std::string> fault_in(std::string_view row, std::size_t width) const;
  [[nodiscard]] CellCost cost_of(char letter) const { return *costs_[letter & 0xFF]; }
  // There must be a row, and none may have a fault. Throws Error if a grid cannot be that large.
  [[nodiscard]] Map draw(std::span<const std::string_view> rows) const;

 private:
  std::array<std::optional<CellCost>, 256> costs_{};
  std::array<TerrainKind, 256> kinds_{};
  bool has_terrain_ = false;
};

}  // namespace veer
