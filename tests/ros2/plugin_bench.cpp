// Times the plugin beside NavFn, by the planning_time that Nav2's planner_server reports.

#include <cstdio>

#include "config/queries/query_file.hpp"
#include "messages.hpp"
#include "planner_server.hpp"
#include "tests/support/public_data.hpp"

namespace veer::testing {
namespace {

struct Race {
  int answered = 0;  // By both.
  int by_one = 0;
  double navfn_seconds = 0;
  double veer_seconds = 0;

  nav_msgs::msg::Path run(PlannerServer& server, Pose start, Pose goal) {
    const auto navfn = server.plan("navfn", start, goal);
    const auto veer = server.plan("veer", start, goal);
    if (navfn.path.poses.empty() != veer.path.poses.empty()) ++by_one;
    if (navfn.path.poses.empty() || veer.path.poses.empty()) return nav_msgs::msg::Path();
    ++answered;
    navfn_seconds += rclcpp::Duration(navfn.planning_time).seconds();
    veer_seconds += rclcpp::Duration(veer.planning_time).seconds();
    return veer.path;
  }

  void print(const char* name) const {
    std::printf(
        "%-9s %3d answered by both, %d by one; mean NavFn %.2f ms, Veer %.2f ms: %.1f times\n",
        name, answered, by_one, 1e3 * navfn_seconds / answered, 1e3 * veer_seconds / answered,
        navfn_seconds / veer_seconds);
  }
};

// The robot has gone 2 m along `route`, and a disc of radius 0.25 m appears 2 m further on.
void race_to_replan(PlannerServer& server, const Grid& map, const nav_msgs::msg::Path& route,
                    Pose goal, Race& race) {
  const auto two_metres = static_cast<std::size_t>(2 / map.frame().resolution());
  if (route.poses.size() < 3 * two_metres) return;
  const Point centre = veer_ros::pose_of(route.poses[2 * two_metres].pose).position();
  const Box box = cells_around(map.frame(), centre, 0.25).clipped(map.bounds());
  Grid changed = map;
  for_each_cell(box, [&](Cell cell) {
    if (norm(map.frame().centre_of(cell) - centre) <= 0.25) changed.set(cell, kLethal);
  });
  server.update(changed, box);
  race.run(server, veer_ros::pose_of(route.poses[two_metres].pose), goal);
  server.update(map, box);
}

void race_on_the_warehouse() {
  const QueryFile file = load_queries(public_data() / "workloads/weighted/nav2_warehouse.scen",
                                      public_data() / "ros/nav2_warehouse/warehouse.yaml", {});
  const Grid& map = file.map.grid;
  const auto pose_at = [&](Cell cell) {
    return Pose{map.frame().centre_of(cell).x, map.frame().centre_of(cell).y, 0};
  };
  PlannerServer server(map, {"navfn.allow_unknown:=false", "veer.allow_unknown:=false"});
  Race first;
  Race new_goal;
  Race replan;
  for (const auto& query : file.queries) {
    Race& race = first.answered == 0 ? first : new_goal;
    const auto route = race.run(server, pose_at(query.start), pose_at(query.goal));
    race_to_replan(server, map, route, pose_at(query.goal), replan);
  }
  first.print("first");
  new_goal.print("new goal");
  replan.print("replan");
}

}  // namespace
}  // namespace veer::testing

int main() try {
  if (!std::filesystem::exists(veer::testing::public_data())) {
    std::puts("skipped: there is no public data; set VEER_DATA");
    return 0;
  }
  veer::testing::race_on_the_warehouse();
  rclcpp::shutdown();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
