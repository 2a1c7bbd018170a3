#include <array>
#include <chrono>
#include <cstdint>
#include <stop_token>
#include <vector>

#include <veer/gppc/entry.h>
#include <veer/planners/limits.hpp>
#include <veer/planners/options.hpp>
#include <veer/planners/plan.hpp>
#include <veer/planners/planner.hpp>
#include <veer/planners/registry.hpp>
#include <veer/planners/request.hpp>
#ifdef VEER_WITH_ROADMAP
#include <veer/roadmap/roadmap.hpp>
#endif

#include "clients.hpp"

namespace client {
namespace {

constexpr veer::Cell kWest{0, 0};
constexpr veer::Cell kEast{8, 0};
constexpr double kRoundTheWall = 12.48528;

// A wall down the middle, with a gap in the last row.
veer::Grid divided_room() {
  veer::Grid grid(9, 5);
  grid.fill({{4, 0}, {4, 3}}, veer::kLethal);
  return grid;
}

double cost_across(const char* name, const veer::PlannerOptions& options) {
  veer::Grid grid = divided_room();
  veer::Plan plan;
  veer::make_planner(name, grid, options)->plan({kWest, kEast}, plan);
  return plan.cost();
}

void follow_a_changing_map(const char* name) {
  veer::Grid grid = divided_room();
  const auto planner = veer::make_planner(name, grid);
  REQUIRE(planner->traits().exact && &planner->grid() == &grid);
  veer::Plan plan;
  plan.reserve(16);
  REQUIRE(planner->plan({kWest, kEast}, plan) == veer::Status::kFound && plan.found());
  REQUIRE(near(plan.cost(), kRoundTheWall) && near(plan.length(), kRoundTheWall));
  REQUIRE(plan.exact_cost() == planner->steps().along(plan.path()) && plan.expansions() >= 0);
  grid.set({4, 4}, veer::kLethal);
  planner->plan({kWest, kEast}, plan);
  REQUIRE(plan.status() == veer::Status::kNoPath && plan.reason() == veer::Reason::kWalledOff);
  grid.set({4, 0}, veer::kFree);
  planner->plan({kWest, kEast}, plan);
  REQUIRE(near(plan.cost(), 8));
}

void use_options() {
  for (const auto heuristic :
       {veer::Heuristic::kForMoves, veer::Heuristic::kZero, veer::Heuristic::kEuclidean,
        veer::Heuristic::kOctile, veer::Heuristic::kChebyshev, veer::Heuristic::kLandmarks,
        veer::Heuristic::kPortals}) {
    REQUIRE(near(cost_across("astar", {.heuristic = heuristic}), kRoundTheWall));
  }
  for (const auto tie : {veer::TieBreak::kDeepest, veer::TieBreak::kCross, veer::TieBreak::kLifo}) {
    REQUIRE(near(cost_across("astar", {.tie_break = tie, .queue = veer::QueueKind::kHeap}),
                 kRoundTheWall));
  }
  REQUIRE(near(cost_across("astar", {.costs = {.moves = veer::Moves::kEightUniform}}), 10));
  const veer::PlannerOptions all{
      .costs = {.moves = veer::Moves::kFour, .unknown = veer::UnknownCells::kOpen},
      .heuristic = veer::Heuristic::kManhattan,
      .heuristic_weight = 1,
      .tie_break = veer::TieBreak::kDeepest,
      .queue = veer::QueueKind::kBuckets,
      .capacity = 4096,
      .cache_bytes = 1 << 20,
      .seed = 3,
      .mark_traps = false,
      .escape = veer::Escape::kRandomWalk,
      .give_up_after = 0,
      .roadmap_nodes = veer::RoadmapNodes::kMidpoints,
      .limits = {},
      .parameters = {}};
  REQUIRE(near(cost_across("astar", all), 16));
  REQUIRE(cost_across("potential_field", {.escape = veer::Escape::kRandomRun}) > 12);
}

void use_requests() {
  const veer::Grid grid = divided_room();
  const auto planner = veer::make_planner("astar", grid);
  const std::array<veer::Cell, 1> nearer{{{0, 3}}};
  const std::stop_source stop;
  std::vector<veer::Cell> expanded;
  const veer::Request request{.start = kWest,
                              .goal = kEast,
                              .budget = {.time = std::chrono::seconds(1), .expansions = 1},
                              .stop = stop.get_token(),
                              .other_goals = nearer,
                              .heading = veer::Offset{0, 1},
                              .expanded = &expanded,
                              .used = {}};
  veer::Plan plan;
  for (int call = 0; call < 10'000 && !plan.found(); ++call) planner->plan(request, plan);
  REQUIRE(near(plan.cost(), 3) && !expanded.empty());
}

void use_limits() {
  const veer::Grid grid = divided_room();
  const veer::Limit limit{.resource = veer::Resource::kEnergy,
                          .at_most = 5,
                          .rate = 2,
                          .terrain_rates = {{'R', 1}},
                          .climb = 0};
  veer::Usage used{.time = 0, .energy = 4};
  REQUIRE(!veer::breaks(limit, grid, used));
  used[limit.resource] += veer::use_of_step(limit, grid, {0, 0}, {1, 0});
  REQUIRE(veer::breaks(limit, grid, used) && used == veer::Usage{0, 6});
  veer::Plan plan;
  veer::make_planner("bounded_astar", grid, {.limits = {limit}})->plan({kWest, kEast}, plan);
  REQUIRE(plan.broken_limits().size() == 1 && veer::name_of(plan.broken_limits()[0]) == "energy");
}

void use_names() {
  std::string names;
  for (const auto status :
       {veer::Status::kFound, veer::Status::kNoPath, veer::Status::kGaveUp, veer::Status::kPending,
        veer::Status::kCancelled, veer::Status::kInvalid}) {
    names.append(veer::name_of(status)) += ' ';
  }
  REQUIRE(names == "found no_path gave_up pending cancelled invalid ");
  names.clear();
  for (const auto reason :
       {veer::Reason::kStartBlocked, veer::Reason::kGoalBlocked, veer::Reason::kOutsideMap,
        veer::Reason::kWalledOff, veer::Reason::kBudget, veer::Reason::kStopRequested,
        veer::Reason::kCapacity, veer::Reason::kExhausted, veer::Reason::kUnsupported,
        veer::Reason::kBadHeading, veer::Reason::kDeadlock}) {
    names.append(veer::name_of(reason)) += ' ';
  }
  REQUIRE(names ==
          "start_blocked goal_blocked outside_map walled_off budget stop_requested "
          "capacity exhausted unsupported bad_heading deadlock ");
}

void use_roadmap() {
#ifdef VEER_WITH_ROADMAP
  veer::Registry registry;
  veer::add_roadmap(registry);
  const veer::Grid grid = divided_room();
  veer::Plan plan;
  registry.make("roadmap", grid, {.roadmap_nodes = veer::RoadmapNodes::kCentroids})
      ->plan({kWest, kEast}, plan);
  REQUIRE(plan.found() && plan.waypoints().back() == kEast);
#endif
}

}  // namespace

void use_planners() {
  for (const char* name : {"auto", "astar", "dijkstra", "dstar_lite", "jps", "adaptive_astar"}) {
    follow_a_changing_map(name);
  }
  use_options();
  use_requests();
  use_limits();
  use_names();
  use_roadmap();
}

void use_competition_entry() {
  const std::uint8_t open = 0b111;
  const std::uint8_t shut = 0;
  const gppc_patch corridor{.bitarray = &open, .width = 3, .height = 1, .pos = {.x = 0, .y = 0}};
  const gppc_patch door{&shut, 1, 1, {1, 0}};
  gppc_preprocess_init_map(corridor, "");
  void* const search = gppc_search_init(corridor, "");
  const gppc_path route = gppc_get_path(search, {0, 0}, {2, 0});
  REQUIRE(route.length >= 2 && route.path[route.length - 1].x == 2 && route.incomplete == 0);
  gppc_map_change(search, &door, 1);
  REQUIRE(gppc_get_path(search, {0, 0}, gppc_point{2, 0}).length == 0);
  gppc_free_data(search);
  REQUIRE(*gppc_get_name() != '\0');
}

}  // namespace client
