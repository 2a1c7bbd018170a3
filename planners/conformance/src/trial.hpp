#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include <veer/core/grid.hpp>
#include <veer/planners/options.hpp>
#include <veer/planners/request.hpp>

namespace veer::conformance {

// A map as plain values. The layers are laid out like Grid::cells(), and the last two may be empty.
struct Layout {
  int width = 1;
  int height = 1;
  double resolution = 1;
  std::vector<CellCost> cells{};
  std::vector<TerrainKind> terrain{};
  std::vector<float> altitude{};

  [[nodiscard]] static Layout of(const Grid& grid);
  [[nodiscard]] Grid to_grid(std::size_t journal_capacity) const;
  [[nodiscard]] Box bounds() const { return {{0, 0}, {width - 1, height - 1}}; }
  // Clips `box` to the map.
  void fill(Box box, CellCost cost);
};

struct Fill {
  Box box;
  CellCost cost = kFree;
};

struct Grow {
  Box box;
  CellCost fill = kFree;
};

struct Replace {
  Layout layout;
};

enum class Stop : std::uint8_t { kNoToken, kNeverFired, kFired };

// A request, and how it is put.
struct Ask {
  Cell start;
  Cell goal;
  std::vector<Cell> other_goals{};
  std::optional<Offset> heading{};
  Budget budget{};
  bool once = false;  // A pending search is left pending, rather than resumed to its end.
  Stop stop = Stop::kNoToken;
  bool show_expanded = false;
};

using Step = std::variant<Fill, Grow, Replace, Ask>;

// One planner's whole life, from construction on. Playing it again gives the same answers.
struct Trial {
  Layout layout;
  std::size_t journal_capacity = 0;
  PlannerOptions options;
  std::vector<Step> steps;

  // Begins instead on the map as it is after the first `count` steps.
  void skip(std::ptrdiff_t count);
};

// Does to `grid` what `step` says. An Ask does nothing.
void edit(Grid& grid, const Step& step);

}  // namespace veer::conformance
