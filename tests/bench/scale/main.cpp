// The default planner on generated maps of 1, 10 and 100 million cells, plain and inflated.
// Prints a table, draws it to the SVG file given, and fails if a limit is passed.

#include <algorithm>
#include <cmath>
#include <cstdio>

#include <fmt/format.h>

#include <veer/fields/inflation.hpp>
#include <veer/planners/registry.hpp>

#include "config/generate/generator.hpp"
#include "config/io/output.hpp"
#include "run/stopwatch.hpp"
#include "tests/bench/peak_memory.hpp"
#include "tests/bench/scale/plot.hpp"

namespace veer::bench {
namespace {

constexpr double kMostSetupMsPerMillion = 20;
constexpr double kMostBytesPerCell = 32;

struct ScaleFigures {
  double setup_ms = HUGE_VAL;
  double bytes_per_cell = 0;
  double query_ms = 0;
  double replan_ms = 0;
  std::int64_t rise_expansions = 0;
  std::int64_t walled_expansions = 0;
  bool statuses_right = true;
};

ScaleFigures measure_scale(Grid& grid, Trip trip) {
  ScaleFigures figures;
  const PeakMemory memory;
  std::unique_ptr<Planner> planner;
  for (int run = 0; run < 3; ++run) {
    planner.reset();
    malloc_trim(0);  // So that every run pays for fresh pages.
    const double seconds = seconds_taken([&] { planner = make_planner("auto", grid); });
    figures.setup_ms = std::min(figures.setup_ms, 1000 * seconds);
  }
  Plan plan;
  const auto ask = [&](Cell start, Status expected) {
    const double seconds = seconds_taken([&] { planner->plan({start, trip.goal}, plan); });
    figures.statuses_right &= plan.status() == expected;
    return 1000 * seconds;
  };
  figures.query_ms = ask(trip.start, Status::kFound);
  const std::vector<Cell> route = plan.path().cells();

  // The trip runs between far corners, so a third corner is off the route.
  grid.fill(Box::around({trip.start.x, trip.goal.y}, 5), kLethal);
  ask(trip.start, Status::kFound);
  figures.rise_expansions = plan.expansions();

  grid.set(route.at(40), kLethal);
  figures.replan_ms = ask(route.at(20), Status::kFound);

  const CellCost at_goal = grid.at(trip.goal);
  grid.fill(Box::around(trip.goal, 1), kLethal);
  grid.set(trip.goal, at_goal);
  ask(route.at(20), Status::kNoPath);
  ask(route.at(10), Status::kNoPath);
  figures.walled_expansions = plan.expansions();
  figures.bytes_per_cell =
      memory.megabytes() * (1 << 20) / static_cast<double>(grid.cells().size());
  return figures;
}

bool run_scale(const char* picture) {
  std::vector<Series> lines{{"set-up, plain"},    {"first query, plain"},    {"replan, plain"},
                            {"set-up, inflated"}, {"first query, inflated"}, {"replan, inflated"}};
  fmt::print(
      "| Cells | Map | Set-up, ms | Peak bytes a cell | First query, ms | Replan, ms | "
      "Expansions: rise off the route | Expansions: walled-off goal again |\n"
      "|--:|---|--:|--:|--:|--:|--:|--:|\n");
  bool within_limits = true;
  for (const int side : {1000, 3163, 10'000}) {
    const GeneratedWorld world = generate_world({.kind = WorldKind::kRooms,
                                                 .width = side,
                                                 .height = side,
                                                 .seed = 1,
                                                 .size = 60,
                                                 .passage = 12});
    const double cells = static_cast<double>(side) * side;
    for (const bool inflated : {false, true}) {
      Grid grid =
          inflated ? Inflation(world.map.grid, {.radius = 4, .decay = 0.6}).grid() : world.map.grid;
      const ScaleFigures figures = measure_scale(grid, world.trips.front());
      fmt::print("| {:.0f} million | {} | {:.1f} | {:.1f} | {:.2f} | {:.2f} | {} | {} |\n",
                 cells / 1e6, inflated ? "inflated" : "plain", figures.setup_ms,
                 figures.bytes_per_cell, figures.query_ms, figures.replan_ms,
                 figures.rise_expansions, figures.walled_expansions);
      std::size_t line = inflated ? 3 : 0;
      for (const double time : {figures.setup_ms, figures.query_ms, figures.replan_ms}) {
        lines[line++].samples.push_back({cells, time});
      }
      within_limits &= figures.statuses_right && figures.bytes_per_cell <= kMostBytesPerCell &&
                       figures.setup_ms <= kMostSetupMsPerMillion * cells / 1e6 &&
                       figures.rise_expansions + figures.walled_expansions == 0;
    }
  }
  write_file(picture, plot_time_against_size(lines));
  return within_limits;
}

}  // namespace
}  // namespace veer::bench

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("usage: scale_bench PLOT.svg");
  if (veer::bench::run_scale(argv[1])) return 0;
  std::fputs("A limit was passed, or a status was wrong.\n", stderr);
  return 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
