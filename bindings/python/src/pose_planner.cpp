#include "config/scenario/pose_query.hpp"
#include "module.hpp"
#include "shared_grid.hpp"

namespace veer::python {
namespace {

class SharedPosePlanner {
 public:
  SharedPosePlanner(SharedGrid& grid, const Settings& settings, double reverse_weight,
                    double gear_change)
      : grid_(grid.shared_from_this()) {
    PoseOptions body = read_pose_query_settings(parse_overrides(settings)).body;
    body.reverse_weight = reverse_weight;
    body.gear_change = gear_change;
    grid.read([&](const Grid& cells) { without_gil([&] { planner_.emplace(cells, body); }); });
  }

  py::tuple plan(Pose start, Pose goal, double tolerance, double heading_tolerance,
                 std::optional<double> seconds, std::optional<std::int64_t> expansions) {
    const PoseRequest request{start, goal, tolerance, heading_tolerance,
                              budget_of(seconds, expansions)};
    const Turns::Turn turn(turns_, Use::kSole);
    grid_->read([&](const Grid&) { without_gil([&] { planner_->plan(request, plan_); }); });
    py::list gears;
    for (const Gear gear : plan_.trajectory().gears()) gears.append(name_of(gear));
    return py::make_tuple(name_of(plan_.status()), name_of(plan_.reason()),
                          rows_of(plan_.trajectory().poses()), gears, plan_.cost(),
                          plan_.trajectory().length(), plan_.bound(), plan_.improvable(),
                          plan_.expansions());
  }

 private:
  std::shared_ptr<SharedGrid> grid_;
  std::optional<PosePlanner> planner_;
  PosePlan plan_;
  Turns turns_;
};

}  // namespace

void bind_pose_planner(py::module_& module) {
  made_class<SharedPosePlanner>(module, "PosePlanner")
      .def("plan", method(&SharedPosePlanner::plan));
  module.def("make_pose_planner", [](SharedGrid& grid, const Settings& settings,
                                     double reverse_weight, double gear_change) {
    return std::make_shared<SharedPosePlanner>(grid, settings, reverse_weight, gear_change);
  });
}

}  // namespace veer::python
