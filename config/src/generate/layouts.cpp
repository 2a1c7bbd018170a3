#include "generate/layouts.hpp"

#include <algorithm>
#include <array>

#include "generate/flood.hpp"

namespace veer {
namespace {

// The ground between walls that cross the whole map, as a table of plots.
class Plots {
 public:
  // Plots are at least `side` cells across before each inner wall moves by up to `jitter`.
  Plots(const Grid& grid, int side, int jitter, Random& random)
      : xs_(wall_lines(grid.width(), side, jitter, random)),
        ys_(wall_lines(grid.height(), side, jitter, random)) {}

  [[nodiscard]] Box table() const {
    return {{0, 0}, {static_cast<int>(xs_.size()) - 2, static_cast<int>(ys_.size()) - 2}};
  }
  [[nodiscard]] Box floor_of(Cell plot) const {
    return {{xs_[plot.x] + 1, ys_[plot.y] + 1}, {xs_[plot.x + 1] - 1, ys_[plot.y + 1] - 1}};
  }
  [[nodiscard]] Box wall_between(Cell a, Cell b) const {
    return floor_of(a).padded(1).clipped(floor_of(b).padded(1)).clipped(span_of(a, b));
  }
  [[nodiscard]] std::vector<Box> inner_walls() const {
    std::vector<Box> walls;
    for_each_cell(table(), [&](Cell plot) {
      for (const Offset step : {Offset{1, 0}, Offset{0, 1}}) {
        if (table().contains(plot + step)) walls.push_back(wall_between(plot, plot + step));
      }
    });
    return walls;
  }
  void draw_walls(Grid& grid) const {
    grid.fill(grid.bounds(), kLethal);
    for_each_cell(table(), [&](Cell plot) { grid.fill(floor_of(plot), kFree); });
  }

 private:
  static std::vector<int> wall_lines(int extent, int side, int jitter, Random& random) {
    const int count = std::max(1, (extent - 1) / (side + 1));
    std::vector<int> lines;
    for (int i = 0; i <= count; ++i) {
      const int shift = i == 0 || i == count ? 0 : random.between(-jitter, jitter);
      lines.push_back(static_cast<int>(std::int64_t{extent - 1} * i / count) + shift);
    }
    return lines;
  }
  [[nodiscard]] Box span_of(Cell a, Cell b) const {
    return floor_of(a).including(floor_of(b).min).including(floor_of(b).max);
  }

  std::vector<int> xs_;
  std::vector<int> ys_;
};

// A box of `size`, or as much of that as fits, somewhere in `space`.
Box random_box_in(Box space, Offset size, Random& random) {
  const Offset span{std::min(size.dx, space.width()) - 1, std::min(size.dy, space.height()) - 1};
  const Cell corner{random.between(space.min.x, space.max.x - span.dx),
                    random.between(space.min.y, space.max.y - span.dy)};
  return {corner, corner + span};
}

// Barriers that may come and go anywhere on open ground.
std::vector<Box> loose_barriers(const Grid& grid, int length, Random& random) {
  std::vector<Box> barriers(grid.cells().size() / (4 * length) + 1);
  for (Box& barrier : barriers) {
    const Offset size = random.chance(0.5) ? Offset{length, 1} : Offset{1, length};
    barrier = random_box_in(grid.bounds().padded(-1), size, random);
  }
  return barriers;
}

Layout draw_rooms(const Proportions& shape, Random& random, Grid& grid) {
  const Plots rooms(grid, shape.size, shape.size / 5, random);
  rooms.draw_walls(grid);
  Layout layout{rooms.inner_walls(), shape.density};
  for (Box& gate : layout.gates) {
    gate = random_box_in(gate, {shape.passage, shape.passage}, random);
    grid.fill(gate, kFree);
  }
  return layout;
}

// A depth-first maze, in which some further walls are then knocked out to make loops.
Layout draw_maze(const Proportions& shape, Random& random, Grid& grid) {
  const Plots plots(grid, shape.passage, 0, random);
  plots.draw_walls(grid);
  const Box table = plots.table();
  std::vector<bool> visited(static_cast<std::size_t>(table.width()) * table.height());
  const auto seen = [&](Cell plot) { return visited[plot.y * table.width() + plot.x]; };
  seen(table.min) = true;
  std::vector<Cell> trail = {table.min};
  std::vector<Cell> choices;
  while (!trail.empty()) {
    const Cell here = trail.back();
    choices.clear();
    for (const Offset step : kSideSteps) {
      if (table.contains(here + step) && !seen(here + step)) choices.push_back(here + step);
    }
    if (choices.empty()) {
      trail.pop_back();
      continue;
    }
    trail.push_back(choices[random.below(static_cast<int>(choices.size()))]);
    seen(trail.back()) = true;
    grid.fill(plots.wall_between(here, trail.back()), kFree);
  }
  Layout layout{plots.inner_walls()};
  for (const Box wall : layout.gates) {
    if (!random.chance(shape.density)) grid.fill(wall, kFree);
  }
  return layout;
}

// Rows of shelves. A gate is a pallet left across an aisle.
Layout draw_warehouse(const Proportions& shape, Random& random, Grid& grid) {
  const Offset shelf{shape.size, std::max(2, shape.size / 5)};
  const Offset pitch{shelf.dx + shape.passage, shelf.dy + shape.passage};
  const Offset room{grid.width() - 2 - shape.passage, grid.height() - 2 - shape.passage};
  const Box slots{{0, 0}, {room.dx / pitch.dx - 1, room.dy / pitch.dy - 1}};
  const Cell first{1 + shape.passage + room.dx % pitch.dx / 2,
                   1 + shape.passage + room.dy % pitch.dy / 2};
  Layout layout;
  for_each_cell(slots, [&](Cell slot) {
    const Cell corner = first + Offset{slot.x * pitch.dx, slot.y * pitch.dy};
    const Cell end = corner + Offset{shelf.dx - 1, shelf.dy - 1};
    if (random.chance(shape.density)) grid.fill({corner, end}, kLethal);
    const Box aisle{{corner.x, end.y + 1}, end + Offset{0, shape.passage}};
    const Box cross_aisle{{end.x + 1, corner.y}, end + Offset{shape.passage, 0}};
    layout.gates.push_back(random_box_in(aisle, {1, shape.passage}, random));
    layout.gates.push_back(random_box_in(cross_aisle, {shape.passage, 1}, random));
  });
  return layout;
}

Layout draw_clutter(const Proportions& shape, Random& random, Grid& grid) {
  const Box floor = grid.bounds().padded(-1);
  // Each cell that turns lethal is one revision of the grid.
  const Revision enough =
      grid.revision() + static_cast<Revision>(shape.density * floor.width() * floor.height());
  while (grid.revision() < enough) {
    grid.fill(random_piece_of_clutter(floor, shape.size, random), kLethal);
  }
  return {loose_barriers(grid, shape.size + shape.passage, random)};
}

// U shapes that open towards the first start, which is at low x and y.
Layout draw_traps(const Proportions& shape, Random& random, Grid& grid) {
  const Plots plots(grid, shape.size + shape.passage, 0, random);
  const Box clear_of_walls = grid.bounds().padded(-1 - shape.passage);
  for_each_cell(plots.table(), [&](Cell plot) {
    const Box space = plots.floor_of(plot).padded(-shape.passage / 2).clipped(clear_of_walls);
    if (std::min(space.width(), space.height()) < 3 || !random.chance(shape.density)) return;
    const int least = std::max(3, shape.size * 2 / 3);
    const int most = std::max(3, shape.size);
    const Box trap =
        random_box_in(space, {random.between(least, most), random.between(least, most)}, random);
    const Offset mouth = random.chance(0.5) ? Offset{1, 0} : Offset{0, 1};
    grid.fill(trap, kLethal);
    grid.fill({trap.padded(-1).min - mouth, trap.padded(-1).max}, kFree);
  });
  return {loose_barriers(grid, shape.size / 2 + shape.passage, random)};
}

struct KindOfWorld {
  Proportions usual;
  Layout (*draw)(const Proportions&, Random&, Grid&);
};

// In the order of WorldKind.
constexpr std::array<KindOfWorld, 5> kKindsOfWorld = {{{{9, 2, 0.2}, draw_rooms},
                                                       {{1, 2, 0.95}, draw_maze},
                                                       {{10, 3, 1}, draw_warehouse},
                                                       {{3, 2, 0.2}, draw_clutter},
                                                       {{10, 3, 0.9}, draw_traps}}};

}  // namespace

std::vector<std::string> world_kind_names() {
  return {"rooms", "maze", "warehouse", "clutter", "traps"};
}

Proportions proportions_for(const GeneratorOptions& options) {
  const Proportions usual = kKindsOfWorld[static_cast<std::size_t>(options.kind)].usual;
  return {options.size.value_or(usual.size), options.passage.value_or(usual.passage),
          options.density.value_or(usual.density)};
}

Box random_piece_of_clutter(Box floor, int largest, Random& random) {
  const int longest = std::min({largest, floor.width() / 2, floor.height() / 2});
  const Offset size{random.between(1, longest), random.between(1, longest)};
  const Cell corner = random_box_in(floor.padded(longest), size, random).min;
  return {corner, corner + size - Offset{1, 1}};
}

Layout draw_layout(WorldKind kind, const Proportions& proportions, Random& random, Grid& grid) {
  grid.fill(grid.bounds(), kLethal);
  grid.fill(grid.bounds().padded(-1), kFree);
  return kKindsOfWorld[static_cast<std::size_t>(kind)].draw(proportions, random, grid);
}

}  // namespace veer
