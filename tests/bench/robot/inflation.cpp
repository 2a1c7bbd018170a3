#include <optional>
#include <string>

#include <fmt/format.h>

#include <veer/fields/inflation.hpp>

#include "config/io/input.hpp"
#include "tests/bench/robot/benchmarks.hpp"
#include "tests/support/warehouse_crossing.hpp"

namespace veer::bench {
namespace {

// The image holds costs as grey values, with the highest row first.
bool matches_cost_image(const Grid& costs, const std::string& name) {
  const std::string file =
      read_bytes(testing::public_data() / "workloads/weighted" / (name + ".costs.pgm"), 1 << 24);
  if (file.size() < costs.cells().size()) return false;
  auto pixel = file.end() - std::ssize(costs.cells());
  for (int y = costs.height() - 1; y >= 0; --y) {
    for (const CellCost cost : costs.row(y)) {
      if (cost != static_cast<CellCost>(*pixel++)) return false;
    }
  }
  return true;
}

// A disc of radius 0.25 m appears and leaves at places all over the free floor.
CallTimes time_discs(Grid& grid, Inflation& inflation) {
  constexpr double kRadius = 0.25;
  const Grid bare = grid;
  const Frame& frame = grid.frame();
  Random random(1);
  CallTimes times;
  while (times.count() < 1000) {
    const Cell middle{random.below(grid.width()), random.below(grid.height())};
    if (inflation.grid().at(middle) > kMaxGraded) continue;
    const Point centre = frame.centre_of(middle);
    for (const bool appears : {true, false}) {
      for_each_cell(cells_around(frame, centre, kRadius), [&](Cell cell) {
        if (norm(frame.centre_of(cell) - centre) > kRadius) return;
        grid.set(cell, appears ? kLethal : bare.at(cell));
      });
      times.time([&] { inflation.update(); });
    }
  }
  return times;
}

bool measure_inflation_of(const std::string& name, const std::string& file) {
  Grid grid = load_map(testing::public_data() / "ros" / name / file).grid;
  std::optional<Inflation> inflation;
  CallTimes fresh;
  CallTimes again;
  for (int run = 0; run < 5; ++run) {
    inflation.reset();
    fresh.time([&] { inflation.emplace(grid, testing::kWorkloadInflation); });
    grid.set_terrain({});  // Tells every cursor to rebuild.
    again.time([&] { inflation->update(); });
  }
  if (!inflation) return false;
  CallTimes discs = time_discs(grid, *inflation);
  const bool right = matches_cost_image(inflation->grid(), name);
  fmt::print("{:16}{:9.2f}{:9.2f}{:9.4f}{:13.0f}  {}\n", name, fresh.quantile(0), again.quantile(0),
             discs.quantile(0.5), again.quantile(0) / discs.quantile(0.5), right ? "yes" : "NO");
  return right;
}

}  // namespace

bool measure_inflation() {
  fmt::print("{:16}{:>9}{:>9}{:>9}{:>13}  exact\n", "Inflation, ms", "new", "full", "disc",
             "full / disc");
  const bool right = measure_inflation_of("nav2_depot", "depot.yaml") &&
                     measure_inflation_of("nav2_warehouse", "warehouse.yaml") &&
                     measure_inflation_of("nav2_random20", "100by100_20.yaml");
  fmt::print("\n");
  return right;
}

}  // namespace veer::bench
