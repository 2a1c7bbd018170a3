#include "settings.hpp"

#include <limits>
#include <utility>

namespace veer::conformance {
namespace {

// Most maps are small, since faults show on small maps and answers are then cheap. The rest cross
// the 64-cell words of bit rows, and the clusters of planners that divide the map.
Offset draw_size(Random& random) {
  const int kind = random.below(1000);
  const auto sides = [&](int least, int most) {
    return Offset{random.between(least, most), random.between(least, most)};
  };
  if (kind < 30) return sides(1, 4);
  if (kind < 780) return sides(4, 12);
  if (kind < 900) return sides(12, 24);
  if (kind < 980) {
    const int length = one_of(random, {62, 63, 64, 65, 66, 75, 126, 127, 128, 129, 130, 139});
    const int breadth = random.between(1, 5);
    return random.chance(0.6) ? Offset{length, breadth} : Offset{breadth, length};
  }
  return kind < 997 ? sides(30, 70) : sides(65, 140);
}

void scatter(Random& random, const Palette& palette, Layout& layout, int longest) {
  const double cells_a_box = longest == 1 ? 1 : 1.5 * longest;
  const auto boxes = static_cast<int>(palette.clutter * layout.width * layout.height / cells_a_box);
  for (int i = 0; i < boxes; ++i) {
    const Box box = draw_box(random, draw_cell(random, layout.bounds()), longest);
    layout.fill(box, palette.blocked_cost(random));
  }
}

// Rooms with a door in most walls. Rooms of one cell make a maze.
void build_rooms(Random& random, Layout& layout) {
  const int pitch = random.between(2, 9);
  for (int y = pitch - 1; y < layout.height + pitch; y += pitch) {
    for (int x = pitch - 1; x < layout.width + pitch; x += pitch) {
      layout.fill({{x - pitch + 1, y}, {x, y}}, kLethal);
      layout.fill({{x, y - pitch + 1}, {x, y}}, kLethal);
      for (const Offset along : {Offset{1, 0}, Offset{0, 1}}) {
        const Cell door = Cell{x, y} - along * random.between(1, pitch - 1);
        if (random.chance(0.8)) layout.fill({door, door}, kFree);
      }
    }
  }
}

// A layer of overlapping patches, each with one value from `draw_value`.
template <class Value, class Draw>
std::vector<Value> patchwork(Random& random, const Layout& layout, Draw draw_value) {
  std::vector<Value> layer(layout.width * layout.height);
  const int longest = one_of(random, {1, 3, 8});
  const int patches = 1 + layout.width * layout.height / (longest * one_of(random, {1, 3, 12}));
  for (int i = 0; i < patches; ++i) {
    const Box box = draw_box(random, draw_cell(random, layout.bounds()), longest);
    const auto value = static_cast<Value>(draw_value());
    for_each_cell(box.clipped(layout.bounds()),
                  [&](Cell cell) { layer[cell.y * layout.width + cell.x] = value; });
  }
  return layer;
}

template <class Value>
std::vector<Value> magnified(const std::vector<Value>& layer, int width, Box large, int times) {
  std::vector<Value> result;
  if (layer.empty()) return result;
  for_each_cell(
      large, [&](Cell cell) { result.push_back(layer[cell.y / times * width + cell.x / times]); });
  return result;
}

// A smaller map magnified, so that it has halls and thick walls, with a few small things strewn in.
Layout draw_large_layout(Random& random, const Palette& palette) {
  const int longest = one_of(random, {300, 300, 300, 300, 400, 400, 600, 1200});
  const Box box{{0, 0}, {random.between(256, longest - 1), random.between(256, longest - 1)}};
  const int times = one_of(random, {1, 3, 10, 25});
  const Layout small = draw_layout(random, palette, box.max.x / times + 1, box.max.y / times + 1);
  Layout layout{box.width(),
                box.height(),
                small.resolution,
                magnified(small.cells, small.width, box, times),
                magnified(small.terrain, small.width, box, times),
                magnified(small.altitude, small.width, box, times)};
  for (int things = random.below(200); things > 0; --things) {
    const Box thing = draw_box(random, draw_cell(random, box), 40);
    layout.fill(thing, palette.any_cost(random));
  }
  return layout;
}

CostModel draw_costs(Random& random, const Palette& palette, const Traits& traits) {
  CostModel costs;
  if (traits.all_moves && random.chance(0.3)) {
    costs.moves = one_of(random, {Moves::kFour, Moves::kEightUniform});
  }
  costs.weight = one_of(random, {2.0, 2.0, 2.0, 2.0, 2.0, 0.0, 0.37, 10.0, 1000.0});
  if (!traits.graded && palette.graded && random.chance(0.6)) costs.weight = 0;
  if (random.chance(0.3)) costs.unknown = UnknownCells::kBlocked;
  // Now and then a layer has no price, or a price no layer: neither may have any effect.
  if (traits.terrain && random.chance(palette.terrain ? 0.9 : 0.02)) {
    costs.terrain = {{1, one_of(random, {0.5, 0.3, 1.0, 1.7, 0.001})},
                     {2, one_of(random, {3.0, 1.25, 40.0})},
                     {3, one_of(random, {2.0, std::numeric_limits<double>::infinity()})}};
    if (random.chance(0.2)) costs.terrain[0] = one_of(random, {0.75, 2.0});
  }
  if (traits.altitude && random.chance(palette.altitude ? 0.9 : 0.02)) {
    costs.climb = one_of(random, {0.0, 0.5, 3.0, 100.0});
    costs.descent = one_of(random, {0.0, 0.5, 1.0});
  }
  return costs;
}

}  // namespace

Palette Palette::draw(Random& random, const Traits& traits, MapSize size) {
  const double layered = size == MapSize::kLarge ? 2 : 1;
  return {.clutter = one_of(random, {0.0, 0.05, 0.1, 0.2, 0.2, 0.3}),
          .graded = random.chance(traits.graded ? 0.45 : 0.15),
          .unknown = random.chance(0.3),
          .terrain = random.chance(0.15 * layered),
          .altitude = random.chance(0.1 * layered)};
}

CellCost Palette::blocked_cost(Random& random) const {
  if (unknown && random.chance(0.2)) return kUnknown;
  return random.chance(0.15) ? kInscribed : kLethal;
}

CellCost Palette::passable_cost(Random& random) const {
  if (!graded || random.chance(0.4)) return kFree;
  return static_cast<CellCost>(one_of(random, {1, 126, 252, random.between(1, kMaxGraded)}));
}

CellCost Palette::any_cost(Random& random) const {
  return random.chance(0.1 + clutter) ? blocked_cost(random) : passable_cost(random);
}

Cell draw_cell(Random& random, Box box) {
  return {random.between(box.min.x, box.max.x), random.between(box.min.y, box.max.y)};
}

Box draw_box(Random& random, Cell cell, int longest) {
  Offset extent{random.below(longest), random.below(longest)};
  if (random.chance(0.6)) (random.chance(0.5) ? extent.dx : extent.dy) = 0;
  const Cell corner = cell - Offset{random.between(0, extent.dx), random.between(0, extent.dy)};
  return {corner, corner + extent};
}

Layout draw_layout(Random& random, const Palette& palette) {
  const Offset size = draw_size(random);
  return draw_layout(random, palette, size.dx, size.dy);
}

Layout draw_layout(Random& random, const Palette& palette, int width, int height) {
  Layout layout{width, height, one_of(random, {1.0, 1.0, 0.5, 0.05})};
  layout.cells = patchwork<CellCost>(random, layout, [&] { return palette.passable_cost(random); });
  if (palette.clutter >= 0.2 && std::min(width, height) > 5 && random.chance(0.4)) {
    build_rooms(random, layout);
  } else if (std::min(width, height) > 3) {
    scatter(random, palette, layout, one_of(random, {1, 1, 4, 7}));
  }
  if (palette.terrain) {
    layout.terrain = patchwork<TerrainKind>(random, layout, [&] {
      return one_of(random, {0, 1, 1, 2, 2, 3, 200});
    });
  }
  if (palette.altitude) {
    // Quarters keep every price a whole number of units, however it is worked out.
    layout.altitude = patchwork<float>(random, layout, [&] { return random.between(-8, 8) / 4.0; });
  }
  return layout;
}

Trial draw_setting(Random& random, const Palette& palette, const Traits& traits, MapSize size) {
  const bool large = size == MapSize::kLarge;
  Trial trial;
  trial.layout = large ? draw_large_layout(random, palette) : draw_layout(random, palette);
  trial.journal_capacity = one_of(random, {2, 16, 256, 256, 256, 1024});
  trial.options.costs = draw_costs(random, palette, traits);
  if (large && trial.options.costs.weight == 10)
    trial.options.costs.weight = random.between(10, 200);
  // Headings make a search eight times as large, so the larger maps of each size seldom have them.
  const bool roomy = trial.layout.cells.size() >= (large ? 100'000U : 400U);
  if (traits.turns && random.chance(roomy ? 0.01 : 0.1)) {
    trial.options.costs.turn_penalty = one_of(random, {0.125, 0.5, 4.0});
  }
  if (random.chance(0.1)) trial.options.capacity = one_of(random, {1, 4, 16, 64, 4096});
  trial.options.seed = random.below(1000);
  return trial;
}

bool claims(const Traits& traits, const CostModel& costs) {
  return (traits.all_moves || costs.moves == Moves::kEight) &&
         (traits.terrain || costs.terrain.empty()) &&
         (traits.altitude || (costs.climb == 0 && costs.descent == 0)) &&
         (traits.turns || costs.turn_penalty == 0);
}

}  // namespace veer::conformance
