#include <memory>

#include <gtest/gtest.h>

#include "tests/support/warehouse_crossing.hpp"

namespace veer::testing {
namespace {

// The worst case: it needs many calls, and any change of the map or the start begins them again.
class ForgetfulPlanner : public Planner {
 public:
  ForgetfulPlanner(const Grid& grid, const PlannerOptions& options, int calls)
      : Planner(grid, options, {}), inner_(make_planner("astar", grid, options)), calls_(calls) {}

 private:
  Outcome answer(Search& search) override {
    const Request& request = search.request();
    if (grid().revision() != revision_ || request.start != start_) made_ = 0;
    revision_ = grid().revision();
    start_ = request.start;
    if (++made_ < calls_) return Outcome::paused();
    inner_->plan({request.start, request.goal}, plan_);
    search.path() = plan_.path();
    return {plan_.status(), plan_.reason(), plan_.exact_cost()};
  }

  std::unique_ptr<Planner> inner_;
  int calls_;
  int made_ = 0;
  Revision revision_ = 0;
  Cell start_;
  Plan plan_;
};

Registry::Factory needing_calls(int calls) {
  return [calls](const Grid& grid, const PlannerOptions& options) {
    return std::make_unique<ForgetfulPlanner>(grid, options, calls);
  };
}

TEST(NavigatorOnABudget, ChangesDoNotStarveAPlannerThatRestartsOnEach) {
  RobotSettings settings = room_crossing();
  settings.lidar.noise = 0.05;
  Grid room = empty_room();
  fill_between(room, {2, 0}, {2.1, 2.7});
  fill_between(room, {3.8, 1.3}, {3.9, 4});
  RobotRig rig(room, settings, needing_calls(30));
  const DriveCommand first = rig.tick();
  EXPECT_EQ(first.status(), DriveStatus::kPlanning);
  EXPECT_EQ(first.velocity(), Velocity{});
  EXPECT_TRUE(rig.arrives());
}

TEST(NavigatorOnABudget, FollowsWhatIsSafeOfTheOldRouteAndThenWaits) {
  RobotRig rig(empty_room(), room_crossing(), needing_calls(100));
  rig.run_until(DriveStatus::kDriving);
  fill_between(rig.world, {3.5, 0.8}, {3.6, 3.2});
  EXPECT_EQ(rig.run_until(DriveStatus::kPlanning, 4.5).status(), DriveStatus::kPlanning);
  EXPECT_GT(rig.robot.pose().x, 2.5);
  EXPECT_LT(rig.robot.velocity().linear, 0.2);
  EXPECT_TRUE(rig.arrives());
}

TEST(NavigatorOnABudget, CrossesTheWarehouseWithANoisyScanBeforeEverySlice) {
  if (!std::filesystem::exists(warehouse_map())) GTEST_SKIP() << warehouse_map() << " is absent";
  const Grid warehouse = load_map(warehouse_map()).grid;
  for (const char* const planner : {"astar", "dstar_lite"}) {
    RobotSettings settings = warehouse_crossing(warehouse);
    settings.navigator.planner = planner;
    // Less than a millisecond's work.
    settings.navigator.budget.expansions = 8000;
    RobotRig rig(warehouse, settings);
    EXPECT_EQ(rig.tick().status(), DriveStatus::kPlanning) << planner;
    EXPECT_TRUE(rig.arrives(120)) << planner;
  }
}

}  // namespace
}  // namespace veer::testing
