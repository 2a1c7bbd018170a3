#pragma once

#include <cstdint>
#include <initializer_list>

#include <veer/planners/planner.hpp>

#include "core/random.hpp"
#include "trial.hpp"

namespace veer::conformance {

// Large maps have sides of 257 to 1,200 cells. They are slow to check, but only there do jumps get
// long, tiles empty and costs far apart.
enum class MapSize : std::uint8_t { kSmall, kLarge };

// What the cells of one trial are made of, at the start and in every edit.
struct Palette {
  double clutter = 0;  // The share of cells that block.
  bool graded = false;
  bool unknown = false;
  bool terrain = false;
  bool altitude = false;

  [[nodiscard]] static Palette draw(Random& random, const Traits& traits,
                                    MapSize size = MapSize::kSmall);
  [[nodiscard]] CellCost blocked_cost(Random& random) const;
  [[nodiscard]] CellCost passable_cost(Random& random) const;
  [[nodiscard]] CellCost any_cost(Random& random) const;
};

template <class Value>
Value one_of(Random& random, std::initializer_list<Value> values) {
  return values.begin()[random.below(static_cast<int>(values.size()))];
}

[[nodiscard]] Cell draw_cell(Random& random, Box box);
// A wall or a block of up to `longest` cells a side that covers `cell`.
[[nodiscard]] Box draw_box(Random& random, Cell cell, int longest);
[[nodiscard]] Layout draw_layout(Random& random, const Palette& palette);
[[nodiscard]] Layout draw_layout(Random& random, const Palette& palette, int width, int height);
// A trial with no steps yet, under a cost model that `traits` claim.
[[nodiscard]] Trial draw_setting(Random& random, const Palette& palette, const Traits& traits,
                                 MapSize size = MapSize::kSmall);
[[nodiscard]] bool claims(const Traits& traits, const CostModel& costs);

}  // namespace veer::conformance
