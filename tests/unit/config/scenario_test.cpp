#include "config/scenario/scenario.hpp"

#include <cmath>

#include <gmock/gmock.h>

#include "tests/support/drawn_grid.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/unit/config/saved_forms.hpp"

namespace veer::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Pair;

class ScenarioFile : public ::testing::Test {
 protected:
  Scenario load(const std::vector<Override>& overrides = {}) {
    return load_scenario(folder_.write("s.yaml", text_), overrides);
  }
  std::string error_with(const std::string& from, const std::string& to) {
    return error_of([&] { load_scenario(folder_.write("s.yaml", replaced(text_, from, to)), {}); });
  }
  std::string error_with(const Override& change) {
    return error_of([&] { load({change}); });
  }
  // A ROS map of 4 × 3 cells, half a metre each.
  Override ros_world(Pose origin) {
    save_map({Grid(4, 3, {.resolution = 0.5, .origin = origin})}, folder_ / "ros.yaml");
    return {"world.map", "ros.yaml"};
  }

  const std::string text_ =
      "version: 1\nworld:\n  rows:\n    - \"..#.\"\n    - \".?W.\"\n    - \"....\"\n"
      "agent:\n  start: [0, 0]\n  goal: [1, 0]\n";
  ScratchFolder folder_;
};

TEST_F(ScenarioFile, NeedsOnlyAMapAStartAndAGoal) {
  for (const auto& [name, text] : saved_forms(text_)) {
    const Scenario scenario = load_scenario(folder_.write("é s.yaml", text), {});
    EXPECT_THAT(picture_of(scenario.map), ElementsAre("..@.", ".?@.", "....")) << name;
    const GridAgentSettings& agent = scenario.agents()[0];
    EXPECT_THAT(agent.goals, ElementsAre(Cell{1, 0}));
    EXPECT_EQ(agent.prior.value().at({2, 0}), kLethal);
    EXPECT_EQ(agent.sensor.type, SensorType::kAll);
    EXPECT_EQ(scenario.planner.name, "auto");
    EXPECT_FALSE(scenario.inflation);
    EXPECT_THAT(scenario.map.warnings, IsEmpty());
  }
}

TEST_F(ScenarioFile, ErrorsNameTheFileLineValueAndWayOut) {
  EXPECT_THAT(error_with("[1, 0]", "[41, 3]"),
              ::testing::EndsWith("s.yaml:9: agent.goal (41, 3) is outside the 4 × 3 map"));
  EXPECT_THAT(error_with("goal", "gaol"),
              HasSubstr(":9: agent.gaol is not a known key; did you mean 'goal'?"));
  EXPECT_THAT(error_with("  goal: [1, 0]\n", ""), HasSubstr(":7: agent needs the key 'goal'"));
  EXPECT_THAT(error_with({"agent.limits.speed", "1"}),
              HasSubstr("agent.limits is for robots; set agent.model to"));
  EXPECT_THAT(error_with(".?W.", ".?W"), HasSubstr(":5: world.rows.1 has 3 letters"));
  EXPECT_THAT(error_with("\"....\"", "#..."), HasSubstr("in quotes, if it starts with #"));
  EXPECT_THAT(error_with({"costs.moves", "for"}), HasSubstr("did you mean 'four'?"));
  EXPECT_THAT(error_with({"agent.knows", "nothin"}), HasSubstr("must be 'nothing', 'map' or"));
  EXPECT_THAT(error_with({"costs.terrain", "{road: 1}"}), HasSubstr("single letter"));
}

TEST_F(ScenarioFile, ANewerVersionIsRefusedBeforeItsNewKeys) {
  EXPECT_THAT(error_with("version: 1", "weather: rain\nversion: 2"),
              HasSubstr(":2: version is 2, but this Veer reads version 1"));
}

TEST_F(ScenarioFile, RowsMayBeOneBlockOfText) {
  EXPECT_THAT(picture_of(load({{"world.rows", "|\n  ..#\n  #..\n"}}).map),
              ElementsAre("..@", "@.."));
}

TEST_F(ScenarioFile, EventsAreClippedAndKeepFileOrderWithinATick) {
  const Scenario scenario =
      load({{"world.events",
             "[{at: 5, block: [3, 1e30, -9, 1]}, {at: 5, clear: [7, 7, 8, 8]},"
             " {at: 2, grade: [1, 1, 1, 1], cost: 99}]"}});
  ASSERT_EQ(scenario.events.size(), 3);
  EXPECT_EQ(scenario.events[0].cost, 99);
  EXPECT_EQ(scenario.events[1].box, (Box{{0, 1}, {3, 2}}));
  EXPECT_TRUE(scenario.events[2].box.empty());
  EXPECT_THAT(error_with({"world.events", "[{at: 1, block: [0,0,0,0], clear: [0,0,0,0]}]"}),
              HasSubstr("cannot go with 'block'"));
}

TEST_F(ScenarioFile, PlacesOnATurnedMapAreInWorldCoordinates) {
  const Scenario scenario =
      load({ros_world({0, 0, 1.5707963267948966}),
            {"agent", "{start: [-0.25, 1.25], goal: [-1, 0.1], heading: [0, 2]}"},
            {"world.events", "[{at: 0, block: [-0.75, 0.25, -0.25, 0.25]}]"}});
  EXPECT_EQ(scenario.agents()[0].start, (Cell{2, 0}));
  EXPECT_EQ(scenario.agents()[0].heading, (Offset{1, 0}));
  Map changed = scenario.map;
  for (const Event& event : scenario.events) changed.grid.fill(event.box, event.cost);
  EXPECT_THAT(picture_of(changed), ElementsAre("....", "@...", "@..."));
  EXPECT_THAT(scenario.inputs,
              ElementsAre(folder_ / "s.yaml", folder_ / "ros.yaml", folder_ / "ros.pgm"));
}

TEST_F(ScenarioFile, MoversPatrolOrWander) {
  const Scenario scenario = load(
      {{"world.movers", "[{patrol: [[0, 2], [3, 2]], speed: 0.5}, {wander: [3, 0], radius: 1}]"}});
  EXPECT_THAT(scenario.movers.at(0).patrol, ElementsAre(Point{0, 2}, Point{3, 2}));
  EXPECT_EQ(scenario.movers[0].speed, 0.5);
  EXPECT_TRUE(scenario.movers.at(1).wanders);
  EXPECT_EQ(scenario.movers[1].radius, 1);
}

TEST_F(ScenarioFile, GoalsMayBeAListOrARegion) {
  EXPECT_THAT(load({{"agent.goals", "[[3, 0], [3, 2]]"}}).agents()[0].goals,
              ElementsAre(Cell{3, 0}, Cell{3, 2}));
  EXPECT_THAT(load({{"agent.goal_region", "[2, 0, 9, 0]"}}).agents()[0].goals,
              ElementsAre(Cell{3, 0}, Cell{2, 0}));
  EXPECT_THAT(error_with({"agent.goal_region", "[7, 7, 9, 9]"}), HasSubstr("holds no cell"));
}

TEST_F(ScenarioFile, AgentsShareTheKeysUnderAgentAndKeepTheirOwnTerrain) {
  const Scenario scenario =
      load({{"agent.sensor", "sight"},
            {"agent.knows", "nothing"},
            {"agents", "[{priority: 2, goal: [0, 2]}, {start: [3, 2], terrain: {W: 3}}]"}});
  ASSERT_EQ(scenario.agents().size(), 2);
  EXPECT_EQ(scenario.agents()[0].priority, 2);
  EXPECT_EQ(scenario.agents()[1].sensor.type, SensorType::kSight);
  EXPECT_FALSE(scenario.agents()[1].prior);
  EXPECT_EQ(scenario.map.grid.at({2, 1}), kFree);
  EXPECT_EQ(scenario.map.grid.terrain()[6], 'W');
  EXPECT_THAT(scenario.agents()[0].costs.terrain, ElementsAre(Pair('W', INFINITY)));
  EXPECT_THAT(scenario.agents()[1].costs.terrain, ElementsAre(Pair('W', 3)));
  EXPECT_THAT(error_with({"agents", "2"}), HasSubstr("is also the start of agent 0"));
}

TEST_F(ScenarioFile, AnOutdatedMapIsLaidOnByItsCoordinates) {
  save_map({drawn_grid({"@."}, {.resolution = 0.5, .origin = {0.5, 0}})}, folder_ / "old.yaml");
  const Scenario scenario = load({ros_world({}), {"agent.knows", "old.yaml"}});
  EXPECT_THAT(scenario.agents()[0].prior.value().row(0),
              ElementsAre(kUnknown, kLethal, kFree, kUnknown));
  EXPECT_THAT(scenario.map.warnings, ElementsAre(HasSubstr("no difference without a sensor")));
}

TEST_F(ScenarioFile, LayersAreWrittenAsTheMapIsDrawn) {
  const Override heights{"world.altitude", "[[1, 2, 3, 4], 0 0 0 0, 5 6 7 8.5]"};
  EXPECT_EQ(load({heights}).map.grid.altitude()[0], 1);
  const Scenario ros = load({ros_world({}),
                             heights,
                             {"costs.terrain", "{R: 0.5, M: blocked}"},
                             {"world.terrain", "[R..., ...., ...M]"}});
  EXPECT_EQ(ros.map.grid.altitude()[3], 8.5);
  EXPECT_EQ(ros.map.grid.terrain()[3], 'M');
  EXPECT_THAT(ros.planner.options.costs.terrain, ElementsAre(Pair('M', INFINITY), Pair('R', 0.5)));
  folder_.write("hill.pgm", "P2 4 3 1000\n250 0 0 0 0 0 0 0 0 0 0 0\n");
  EXPECT_EQ(
      load({{"world.altitude", "{image: hill.pgm, black: 2, white: 10}"}}).map.grid.altitude()[0],
      4);
  EXPECT_THAT(error_with({"world.altitude", "[1 2 3 4]"}),
              HasSubstr("is 4 × 1, but the map is 4 × 3"));
}

TEST_F(ScenarioFile, AGeneratedWorldFollowsTheSeedAndPicksWhatIsMissing) {
  const auto generated = [&](const std::string& settings, const std::string& seed) {
    return load({{"world.generate", settings}, {"seed", seed}, {"agent.goal", "null"}});
  };
  const Scenario scenario = generated("{kind: maze, change_rate: 0.5}", "1");
  EXPECT_EQ(scenario.map.grid.at({0, 0}), kFree) << "a start that is given is dug out";
  EXPECT_THAT(scenario.agents()[0].goals, ElementsAre(Cell{62, 46}));
  EXPECT_FALSE(scenario.events.empty());
  EXPECT_NE(picture_of(generated("maze", "2").map), picture_of(scenario.map));
  EXPECT_EQ(picture_of(generated("{kind: maze, seed: 1}", "2").map), picture_of(scenario.map));
  EXPECT_EQ(
      load({{"world.generate", "warehouse"}, {"agent", "null"}, {"agents", "50"}}).agents().size(),
      50);
}

TEST(QuerySettings, EveryCostOptionIsRead) {
  const QuerySettings settings = read_query_settings(
      {{"costs",
        "{moves: four, weight: 3, unknown: blocked, climb: 4, descent: 5, turn_penalty: 6}"},
       {"inflation.robot_radius", "0.2"}});
  const CostModel& costs = settings.planner.options.costs;
  EXPECT_EQ(std::tie(costs.moves, costs.weight, costs.unknown, costs.climb, costs.descent,
                     costs.turn_penalty),
            std::tuple(Moves::kFour, 3, UnknownCells::kBlocked, 4, 5, 6));
  EXPECT_EQ(settings.inflation.value().radius, 0.2);
}

TEST(QuerySettings, EveryPlannerOptionIsRead) {
  const PlannerSettings planner =
      read_query_settings(
          {{"seed", "18446744073709551615"},
           {"planner",
            "{heuristic: portals, heuristic_weight: 2, tie_break: lifo, queue: heap,"
            " capacity: 7, cache_bytes: 1e6, mark_traps: true, escape: random_run,"
            " give_up_after: 9, roadmap_nodes: centroids, parameters: {Beam: 4},"
            " budget: {time: 0.001, expansions: 50}, limits: [{resource: energy,"
            " at_most: 40, rate: 2, climb: 3, terrain_rates: {R: 0.5}}]}"}})
          .planner;
  const PlannerOptions& got = planner.options;
  EXPECT_EQ(
      std::tie(got.heuristic, got.heuristic_weight, got.tie_break, got.queue, got.escape),
      std::tuple(Heuristic::kPortals, 2, TieBreak::kLifo, QueueKind::kHeap, Escape::kRandomRun));
  EXPECT_EQ(std::tie(got.capacity, got.cache_bytes, got.seed, got.mark_traps, got.give_up_after),
            std::tuple(7U, 1'000'000U, UINT64_MAX, true, 9));
  EXPECT_EQ(got.roadmap_nodes, RoadmapNodes::kCentroids);
  EXPECT_THAT(got.parameters, ElementsAre(Pair("Beam", 4)));
  EXPECT_EQ(planner.budget.time, std::chrono::milliseconds(1));
  EXPECT_EQ(planner.budget.expansions, 50);
  const Limit& limit = got.limits.at(0);
  EXPECT_EQ(std::tie(limit.resource, limit.at_most, limit.rate, limit.climb),
            std::tuple(Resource::kEnergy, 40, 2, 3));
  EXPECT_THAT(limit.terrain_rates, ElementsAre(Pair('R', 0.5)));
}

TEST(QuerySettings, ALoneNameSurvivesAnOverrideBesideIt) {
  EXPECT_EQ(read_query_settings({{"planner", "jps"}, {"planner.queue", "heap"}}).planner.name,
            "jps");
}

}  // namespace
}  // namespace veer::testing
