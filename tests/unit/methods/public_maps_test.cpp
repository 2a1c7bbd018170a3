#include <algorithm>
#include <filesystem>
#include <span>

#include <gtest/gtest.h>

#include "config/queries/query_file.hpp"
#include "tests/support/every_planner.hpp"
#include "tests/support/journeys.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/public_data.hpp"

namespace veer::testing {
namespace {

class PublicMaps : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(public_data() / "movingai")) {
      GTEST_SKIP() << "there is no public data in " << public_data();
    }
  }

  struct Totals {
    double mean_ratio = 0;  // To the best cost.
    int mismatches = 0;
    std::int64_t expansions = 0;
  };

  static Totals answer_rooms(const char* name, const PlannerOptions& options = {}) {
    const QueryFile file = load_queries(public_data() / "workloads/static/16room_000.scen",
                                        public_data() / "movingai/16room_000.map");
    const auto planner = every_planner().make(name, file.map.grid, options);
    Totals totals;
    Plan plan;
    for (const Query& query : file.queries) {
      planner->plan({query.start, query.goal}, plan);
      totals.mean_ratio += plan.cost() / query.cost.value_or(0);
      totals.mismatches += cost_matches(plan.cost(), query) ? 0 : 1;
      totals.expansions += plan.expansions();
    }
    totals.mean_ratio /= static_cast<double>(file.queries.size());
    return totals;
  }
};

TEST_F(PublicMaps, PotentialFieldCrossesTheArenaWhetherOrNotItKnowsTheMap) {
  QueryFile file = load_queries(public_data() / "movingai/arena.map.scen");
  std::ranges::stable_sort(file.queries, {}, &Query::cost);
  for (const Query& query : std::span(file.queries).last(10)) {
    const Request request{query.start, query.goal};
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      EXPECT_TRUE(plan_once("potential_field", file.map.grid, request, {.seed = seed}).found());
      EXPECT_EQ(explore("potential_field", file.map.grid, request, 3, {.seed = seed}).back(),
                query.goal);
    }
  }
}

TEST_F(PublicMaps, PortalsCutExpansionsThreefoldInRoomsWithNoMismatch) {
  const Totals guided = answer_rooms("astar", {.heuristic = Heuristic::kPortals});
  EXPECT_EQ(guided.mismatches, 0);
  EXPECT_LT(3 * guided.expansions, answer_rooms("astar").expansions);
}

TEST_F(PublicMaps, HierarchicalIsWithinThreePercentInRooms) {
  EXPECT_LT(answer_rooms("hierarchical").mean_ratio, 1.03);
}

#ifdef VEER_WITH_ROADMAP
TEST_F(PublicMaps, RoadmapIsWithinFivePercentInRooms) {
  EXPECT_LT(answer_rooms("roadmap").mean_ratio, 1.05);
  EXPECT_LT(answer_rooms("roadmap", {.roadmap_nodes = RoadmapNodes::kCentroids}).mean_ratio, 1.05);
}
#endif

}  // namespace
}  // namespace veer::testing
