// Prints the traces of grid agents under every built-in planner. The scenarios are made in code, so
// that the program can be built for a machine that has none of the file readers' libraries.

#include <iostream>

#include <veer/core/error.hpp>

#include "core/random.hpp"
#include "loop/run_loop.hpp"
#include "run/trace.hpp"

namespace veer {
namespace {

class TracePrinter final : public RunObserver {
  void on_tick(const Tick& tick) override {
    std::cout << tick.expansions << ' ' << trace_line(tick, false);
  }
};

// Clear of the left and right sides, where the agent starts and ends.
Box draw_obstacle(Random& random, const Grid& grid) {
  const Cell corner{random.between(6, grid.width() - 10), random.between(0, grid.height() - 1)};
  return Box{corner, corner + Offset{random.below(3), random.below(5)}}.clipped(grid.bounds());
}

// The seed's bits choose among sensors, inflation, terrain and slopes.
Scenario seeded_scenario(std::uint64_t seed) {
  Random random(seed);
  Scenario scenario{.seed = seed, .map = {Grid(70, 32, {.resolution = 0.05})}};
  Grid& grid = scenario.map.grid;
  for (int i = 0; i < 22; ++i) grid.fill(draw_obstacle(random, grid), kLethal);
  for (int tick = 2; tick < 60; tick += 3) {
    scenario.events.push_back({static_cast<double>(tick), draw_obstacle(random, grid),
                               random.chance(0.5) ? kLethal : kFree});
  }
  scenario.movers.push_back({.patrol = {grid.frame().centre_of({35, 16})}, .wanders = true});

  CostModel costs;
  if ((seed & 2) != 0) scenario.inflation = {.robot_radius = 0.04, .radius = 0.2, .decay = 9};
  if ((seed & 4) != 0) {
    std::vector<TerrainKind> kinds(grid.cells().size());
    std::vector<float> heights(kinds.size());
    for (TerrainKind& kind : kinds) kind = static_cast<TerrainKind>(random.below(3));
    for (float& height : heights) height = static_cast<float>(random.uniform(0, 0.03));
    grid.set_terrain(kinds);
    grid.set_altitude(heights);
    costs = {.weight = 1.3, .terrain = {{1, 0.7}, {2, 1.9}}, .climb = 2.1, .descent = 0.3};
  }
  const SensorType sensor = (seed & 1) != 0 ? SensorType::kSight : SensorType::kSquare;
  scenario.actors = GridAgentSettings{
      .start = {1, 1}, .goals = {{68, 30}}, .sensor = {sensor, 0.5}, .costs = costs};
  scenario.planner.options = {.costs = costs, .seed = seed, .give_up_after = 50'000};
  scenario.limits = {.time = 300, .patience = 5};
  return scenario;
}

void print_traces() {
  const Registry registry = Registry::built_in();
  TracePrinter printer;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Scenario scenario = seeded_scenario(seed);
    for (const Registry::Entry& entry : registry.entries()) {
      std::cout << "# " << entry.name << ", seed " << seed << '\n';
      scenario.planner.name = entry.name;
      try {
        run_scenario(scenario, registry, {&printer});
      } catch (const Error& refusal) {
        std::cout << "# " << refusal.what() << '\n';
      }
    }
  }
}

}  // namespace
}  // namespace veer

int main() try { veer::print_traces(); } catch (const std::exception& error) {
  std::cerr << "veer_traces: " << error.what() << '\n';
  return 1;
}
