#include <chrono>
#include <cmath>
#include <limits>

#include "scenario/sections.hpp"

namespace veer {
namespace {

constexpr NumberRange kCostWeights{0, 1000};
constexpr std::int64_t kLargestCount = std::int64_t{1} << 50;

TerrainKind terrain_kind_of(const std::string& letter, const YamlValue& value) {
  if (letter.size() != 1 || letter[0] <= ' ' || letter[0] > '~') {
    value.fail("is not a kind of terrain; name one by the single letter that the map uses");
  }
  return static_cast<TerrainKind>(letter[0]);
}

CostModel read_costs(const YamlValue& value) {
  const Section section(
      value, {"moves", "weight", "unknown", "terrain", "climb", "descent", "turn_penalty"});
  CostModel costs;
  section.read(
      "moves", costs.moves,
      {{"eight", Moves::kEight}, {"four", Moves::kFour}, {"eight_uniform", Moves::kEightUniform}});
  section.read("weight", costs.weight, kCostWeights);
  section.read("unknown", costs.unknown,
               {{"free", UnknownCells::kOpen}, {"blocked", UnknownCells::kBlocked}});
  if (const auto terrain = section.find("terrain")) read_terrain_weights(*terrain, costs.terrain);
  section.read("climb", costs.climb, kCostWeights);
  section.read("descent", costs.descent, kCostWeights);
  section.read("turn_penalty", costs.turn_penalty, kCostWeights);
  return costs;
}

InflationOptions read_inflation(const YamlValue& value) {
  const Section section(value, {"robot_radius", "radius", "decay"});
  InflationOptions inflation;
  section.read("robot_radius", inflation.robot_radius, kNotNegative);
  inflation.radius = inflation.robot_radius;
  section.read("radius", inflation.radius, kNotNegative);
  section.read("decay", inflation.decay, kNotNegative);
  return inflation;
}

Limit read_route_limit(const YamlValue& value) {
  const Section section(value, {"resource", "at_most", "rate", "terrain_rates", "climb"});
  Limit limit;
  limit.resource =
      section.require("resource")
          .choice<Resource>({{"time", Resource::kTime}, {"energy", Resource::kEnergy}});
  limit.at_most = section.require("at_most").number(kNotNegative);
  section.read("rate", limit.rate, kCostWeights);
  section.read("climb", limit.climb, kCostWeights);
  if (const auto rates = section.find("terrain_rates")) {
    for (const auto& [letter, rate] : rates->entries()) {
      limit.terrain_rates[terrain_kind_of(letter, rate)] = rate.number(kCostWeights);
    }
  }
  return limit;
}

Budget read_budget(const YamlValue& value) {
  const Section section(value, {"time", "expansions"});
  Budget budget;
  if (const auto seconds = section.find("time")) {
    budget.time = std::chrono::nanoseconds(std::llround(seconds->number({0, 1e6}) * 1e9));
  }
  if (const auto count = section.find("expansions")) {
    budget.expansions = count->integer(0, kLargestCount);
  }
  return budget;
}

void read_planner_choices(const Section& section, PlannerOptions& options) {
  section.read("heuristic", options.heuristic,
               {{"auto", Heuristic::kForMoves},
                {"zero", Heuristic::kZero},
                {"euclidean", Heuristic::kEuclidean},
                {"octile", Heuristic::kOctile},
                {"manhattan", Heuristic::kManhattan},
                {"chebyshev", Heuristic::kChebyshev},
                {"landmarks", Heuristic::kLandmarks},
                {"portals", Heuristic::kPortals}});
  section.read(
      "tie_break", options.tie_break,
      {{"deepest", TieBreak::kDeepest}, {"cross", TieBreak::kCross}, {"lifo", TieBreak::kLifo}});
  section.read("queue", options.queue,
               {{"buckets", QueueKind::kBuckets}, {"heap", QueueKind::kHeap}});
  section.read("escape", options.escape,
               {{"random_walk", Escape::kRandomWalk}, {"random_run", Escape::kRandomRun}});
  section.read("roadmap_nodes", options.roadmap_nodes,
               {{"midpoints", RoadmapNodes::kMidpoints}, {"centroids", RoadmapNodes::kCentroids}});
}

void read_planner(const YamlValue& value, PlannerSettings& planner) {
  const Section section(value,
                        {"name", "heuristic", "heuristic_weight", "tie_break", "queue", "capacity",
                         "cache_bytes", "seed", "mark_traps", "escape", "give_up_after",
                         "roadmap_nodes", "limits", "parameters", "budget", "provisional"},
                        "name");
  PlannerOptions& options = planner.options;
  section.read("name", planner.name);
  read_planner_choices(section, options);
  section.read("heuristic_weight", options.heuristic_weight, kCostWeights);
  section.read("mark_traps", options.mark_traps);
  if (const auto found = section.find("capacity")) {
    options.capacity = static_cast<std::size_t>(found->integer(0, kMaxGridCells));
  }
  if (const auto found = section.find("cache_bytes")) {
    options.cache_bytes = static_cast<std::size_t>(found->integer(0, kLargestCount));
  }
  if (const auto found = section.find("give_up_after")) {
    options.give_up_after = found->integer(0, kLargestCount);
  }
  if (const auto found = section.find("seed")) options.seed = found->seed();
  if (const auto found = section.find("budget")) planner.budget = read_budget(*found);
  section.read("provisional", planner.provisional);
  for (const YamlValue& limit : section.list("limits")) {
    options.limits.push_back(read_route_limit(limit));
  }
  if (const auto found = section.find("parameters")) {
    for (const auto& [name, number] : found->entries()) options.parameters[name] = number.number();
  }
}

}  // namespace

void read_terrain_weights(const YamlValue& value, std::map<TerrainKind, double>& weights) {
  for (const auto& [letter, weight] : value.entries()) {
    weights[terrain_kind_of(letter, weight)] = weight.is("blocked")
                                                   ? std::numeric_limits<double>::infinity()
                                                   : weight.number({0.001, kCostWeights.high});
  }
}

QuerySettings read_planning(const Section& document) {
  QuerySettings settings;
  PlannerOptions& options = settings.planner.options;
  if (const auto found = document.find("seed")) options.seed = found->seed();
  if (const auto found = document.find("costs")) options.costs = read_costs(*found);
  if (const auto found = document.find("inflation")) settings.inflation = read_inflation(*found);
  if (const auto found = document.find("planner")) read_planner(*found, settings.planner);
  return settings;
}

}  // namespace veer
