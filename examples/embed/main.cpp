// Plans across a room, drops a pallet on the route, and plans again.

#include <iostream>

#include <veer/planners/registry.hpp>

namespace {

void report(const char* when, const veer::Plan& plan) {
  std::cout << when << ": " << name_of(plan.status());
  if (plan.found()) {
    std::cout << ", " << plan.length() << " m\n";
  } else {
    std::cout << ", " << name_of(plan.reason()) << '\n';
  }
}

}  // namespace

int main() {
  veer::Grid grid(400, 300, {.resolution = 0.05});  // 20 m by 15 m
  const auto planner = veer::make_planner("auto", grid);
  const veer::Request request{.start = {20, 150}, .goal = {380, 150}};
  veer::Plan plan;  // Reused, so that planning allocates nothing.

  planner->plan(request, plan);
  report("empty room", plan);

  grid.fill({{190, 130}, {210, 170}}, veer::kLethal);
  planner->plan(request, plan);  // The planner learns of the change by itself.
  report("with a pallet", plan);

  grid.fill({{300, 0}, {300, 299}}, veer::kLethal);
  planner->plan(request, plan);
  report("with a wall", plan);
}
