#include "config/generate/generator.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include <veer/core/error.hpp>

#include "config/io/words.hpp"
#include "generate/gates.hpp"
#include "generate/joined_clutter.hpp"
#include "generate/layouts.hpp"
#include "maps/letters.hpp"

namespace veer {
namespace {

// Each part draws from a stream of its own, so the rate of change alters neither map nor trips.
enum GeneratorStream : std::uint64_t { kLayoutStream = 0x6d6170, kTripStream, kChangeStream };

void check_generator_option(const std::string& name, double value, double low, double high) {
  if (value >= low && value <= high) return;
  throw Error("a generated world's " + name + " must be from " + number_text(low) + " to " +
              number_text(high) + ", not " + number_text(value));
}

int duration_of(const GeneratorOptions& options) {
  // Several times as long as crossing the map takes.
  const int ticks_for_each_cell = options.kind == WorldKind::kMaze ? 12 : 4;
  return options.duration.value_or(ticks_for_each_cell * (options.width + options.height));
}

void check_generator_options(const GeneratorOptions& options, const Proportions& shape) {
  check_generator_option("width", options.width, 8, kMaxGridSide);
  check_generator_option("height", options.height, 8, kMaxGridSide);
  check_generator_option("width × height", 1.0 * options.width * options.height, 64, 0x1p27);
  check_generator_option("size", shape.size, 1, 1000);
  check_generator_option("passage", shape.passage, 1, 1000);
  check_generator_option("density", shape.density, 0,
                         options.kind == WorldKind::kClutter ? 0.6 : 1);
  check_generator_option("duration", duration_of(options), 0, 1e7);
  check_generator_option("change_rate", options.change_rate, 0, 1000);
  check_generator_option("change_rate × duration", options.change_rate * duration_of(options), 0,
                         1e6);
}

void fill_all_but_largest_region(Grid& grid) {
  Flood flood(grid);
  std::uint32_t largest = 0;
  std::size_t largest_size = 0;
  for_each_cell(grid.bounds(), [&](Cell start) {
    if (grid.at(start) != kFree || flood.walk_that_reached(start) != 0) return;
    std::size_t size = 0;
    flood.walk(start, [&](Cell /*cell*/) { return ++size > 0; });
    if (size <= largest_size) return;
    largest_size = size;
    largest = flood.walk_that_reached(start);
  });
  for_each_cell(grid.bounds(), [&](Cell cell) {
    if (flood.walk_that_reached(cell) != largest) grid.set(cell, kLethal);
  });
}

// Thick clutter seals much of the floor into pockets, which were then filled.
bool is_too_cluttered(const Grid& grid, double density) {
  constexpr double kTolerance = 0.02;
  const Box floor = grid.bounds().padded(-1);
  const auto open = static_cast<double>(std::ranges::count(grid.cells(), kFree));
  return 1 - open / floor.width() / floor.height() > density + kTolerance;
}

// `cells` must not be empty.
std::vector<Cell>::iterator nearest_among(std::vector<Cell>& cells, Cell target) {
  return std::ranges::min_element(cells, {}, [&](Cell cell) {
    const Offset gap = cell - target;
    return std::int64_t{gap.dx} * gap.dx + std::int64_t{gap.dy} * gap.dy;
  });
}

void dig_between(Cell from, Cell to, Grid& grid) {
  grid.fill(Box::spanning(from, {to.x, from.y}), kFree);
  grid.fill(Box::spanning({to.x, from.y}, to), kFree);
}

// Takes the trips' cells out of `ground`.
std::vector<Trip> pick_trips(std::vector<Cell>& ground, int count, Box corners, Random random) {
  const auto take = [&](std::vector<Cell>::iterator chosen) {
    const Cell cell = std::exchange(*chosen, ground.back());
    ground.pop_back();
    return cell;
  };
  const auto any = [&] { return ground.begin() + random.below(static_cast<int>(ground.size())); };
  std::vector<Trip> trips(count);
  for (Trip& trip : trips) {
    const bool is_first = &trip == trips.data();
    trip.start = take(is_first ? nearest_among(ground, corners.min) : any());
    trip.goal = take(is_first ? nearest_among(ground, corners.max) : any());
  }
  return trips;
}

std::vector<Event> draw_changes(Gates& gates, const GeneratorOptions& options) {
  Random random(options.seed, kChangeStream);
  const auto certain = static_cast<int>(options.change_rate);
  std::vector<Event> events;
  for (int tick = 1; tick <= duration_of(options); ++tick) {
    const int count = certain + (random.chance(options.change_rate - certain) ? 1 : 0);
    for (int i = 0; i < count; ++i) {
      if (const std::optional<Event> event = gates.change(random)) {
        events.push_back({static_cast<double>(tick), event->box, event->cost});
      }
    }
  }
  return events;
}

}  // namespace

GridOptions frame_for(const GeneratorOptions& options) {
  return options.resolution ? GridOptions{.resolution = *options.resolution} : kLetterFrame;
}

GeneratedWorld generate_world(const GeneratorOptions& options, int trips,
                              const std::vector<Cell>& keep_open) {
  const Proportions shape = proportions_for(options);
  check_generator_options(options, shape);
  GeneratedWorld world{{Grid(options.width, options.height, frame_for(options)),
                        options.resolution ? YAxis::kUp : YAxis::kDown}};
  Grid& grid = world.map.grid;
  Random random(options.seed, kLayoutStream);
  const Layout layout = draw_layout(options.kind, shape, random, grid);
  fill_all_but_largest_region(grid);
  if (options.kind == WorldKind::kClutter && is_too_cluttered(grid, shape.density)) {
    draw_joined_clutter(shape, random, grid);
  }

  // Enough to walk round a few rooms or shelves.
  const int search_cells = 2048 + 16 * (shape.size + shape.passage) * (shape.size + shape.passage);
  Gates(grid, layout.gates, {}, search_cells).shut_share(layout.share_to_shut, random);

  std::vector<Cell> ground;
  for_each_cell(grid.bounds(), [&](Cell cell) {
    if (grid.at(cell) == kFree) ground.push_back(cell);
  });
  std::vector<Cell> reserved;
  for (const Cell cell : keep_open) {
    if (!grid.contains(cell) || ground.empty()) continue;
    if (grid.at(cell) != kFree) dig_between(cell, *nearest_among(ground, cell), grid);
    reserved.push_back(cell);
  }
  for (const Cell cell : reserved) std::erase(ground, cell);
  if (trips < 0 || std::ssize(ground) < 2 * std::int64_t{trips}) {
    throw Error("a generated world with " + std::to_string(ground.size()) +
                " free cells has no room for " + std::to_string(trips) + " starts and goals");
  }
  world.trips = pick_trips(ground, trips, grid.bounds().padded(-1 - (shape.passage - 1) / 2),
                           Random(options.seed, kTripStream));
  for (const Trip& trip : world.trips) reserved.insert(reserved.end(), {trip.start, trip.goal});

  if (options.change_rate > 0) {
    Grid changing = grid;
    Gates gates(changing, layout.gates, reserved, search_cells);
    world.events = draw_changes(gates, options);
  }
  return world;
}

}  // namespace veer
