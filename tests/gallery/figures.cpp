#include <algorithm>
#include <limits>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "queries/replay.hpp"
#include "tests/gallery/gallery.hpp"

namespace veer::gallery {
namespace {

constexpr int kRuns = 3;

struct Contender {
  std::string name;
  std::string variant{};
  PlannerOptions options{};
};

std::vector<Contender> contenders() {
  return {{"astar"},
          {"astar", ", landmarks", {.heuristic = Heuristic::kLandmarks}},
          {"astar", ", portals", {.heuristic = Heuristic::kPortals}},
          {"hierarchical"},
          {"roadmap"},
          {"roadmap", ", centroids", {.roadmap_nodes = RoadmapNodes::kCentroids}},
          {"greedy"},
          {"bug"}};
}

struct Figures {
  int found = 0;
  double total_excess = 0;
  double worst_excess = 0;
  ReplayResult result{.seconds = std::numeric_limits<double>::infinity()};
};

// An any-angle line is shorter than any steps, so every planner is judged by its steps.
Figures measure_once(const Registry& registry, const QueryFile& file, const Contender& contender) {
  QuerySettings settings;
  settings.planner.name = contender.name;
  settings.planner.options = contender.options;
  Figures figures;
  figures.result = replay_queries(file, settings, registry, {}, [&](const Answer& answer) {
    const double best = answer.query->cost.value_or(0);
    if (!answer.plan->found()) return;
    ++figures.found;
    const double cost = answer.plan->exact_cost().cells();
    const double excess = best == 0 || cost_matches(cost, *answer.query) ? 0 : cost / best - 1;
    figures.total_excess += excess;
    figures.worst_excess = std::max(figures.worst_excess, excess);
  });
  return figures;
}

}  // namespace

void print_figures(const Registry& registry, const std::filesystem::path& queries,
                   const std::filesystem::path& map) {
  const QueryFile file = load_queries(queries, map);
  fmt::print(
      "| Planner | Found | Mean excess | Worst excess | Expansions | Planning, ms | Setup, ms |\n"
      "|---|--:|--:|--:|--:|--:|--:|\n");
  for (const Contender& contender : contenders()) {
    Figures best;
    for (int run = 0; run < kRuns; ++run) {
      const Figures figures = measure_once(registry, file, contender);
      if (figures.result.seconds < best.result.seconds) best = figures;
    }
    fmt::print("| `{}`{} | {} | {:.2f}% | {:.1f}% | {} | {:.1f} | {:.1f} |\n", contender.name,
               contender.variant, best.found, 100 * best.total_excess / std::max(best.found, 1),
               100 * best.worst_excess, best.result.expansions, 1000 * best.result.seconds,
               1000 * best.result.setup_seconds);
  }
}

}  // namespace veer::gallery
