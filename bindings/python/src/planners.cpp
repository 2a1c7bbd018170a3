#include "config/scenario/scenario.hpp"
#include "custom_planner.hpp"
#include "module.hpp"
#include "shared_grid.hpp"

namespace veer::python {
namespace {

class SharedPlanner {
 public:
  SharedPlanner(SharedGrid& grid, const Settings& settings, const py::dict& custom)
      : grid_(grid.shared_from_this()) {
    PlannerSettings chosen = read_query_settings(parse_overrides(settings)).planner;
    chosen.options.provisional = chosen.provisional;
    budget_ = chosen.budget;
    const Registry registry = registry_with(custom);
    grid.read([&](const Grid& cells) {
      without_gil([&] { planner_ = registry.make(chosen.name, cells, chosen.options); });
    });
  }

  Plan plan(Cell start, Cell goal, const std::vector<Cell>& other_goals,
            std::optional<Offset> heading, std::optional<double> seconds,
            std::optional<std::int64_t> expansions) {
    const Request request{
        .start = start,
        .goal = goal,
        .budget = seconds || expansions ? budget_of(seconds, expansions) : budget_,
        .other_goals = other_goals,
        .heading = heading};
    const Turns::Turn turn(turns_, Use::kSole);
    grid_->read([&](const Grid&) { without_gil([&] { planner_->plan(request, plan_); }); });
    return plan_;
  }

 private:
  std::shared_ptr<SharedGrid> grid_;
  std::unique_ptr<Planner> planner_;
  Budget budget_;
  Plan plan_;
  Turns turns_;
};

std::vector<std::string_view> broken_limits_of(const Plan& plan) {
  std::vector<std::string_view> names;
  for (const Resource limit : plan.broken_limits()) names.push_back(name_of(limit));
  return names;
}

void bind_plan(py::module_& module) {
  auto type = made_class<Plan>(module, "Plan", "A planner's answer. It is true if it has a route.");
  const auto property = [&](const char* name, const char* doc, auto get) {
    type.def_property_readonly(name, get, doc);
  };
  property("status", "'found', 'no_path', 'gave_up', 'pending' or 'invalid'.",
           [](const Plan& plan) { return name_of(plan.status()); });
  property("reason", "Why there is no route, such as 'walled_off'.",
           [](const Plan& plan) { return name_of(plan.reason()); });
  property("cost", "Of the path, in map units. Infinite if there is none.",
           [](const Plan& plan) { return plan.cost(); });
  property("length", "Of the path, in map units.", [](const Plan& plan) { return plan.length(); });
  property("expansions", "How many nodes this call expanded.",
           [](const Plan& plan) { return plan.expansions(); });
  property("path", "Every cell from the start to the goal, as N × 2 of x and y.",
           [](const Plan& plan) { return rows_of<Cell>(plan.path().cells()); });
  property("corners", "The ends and the turns. From an any-angle planner, those of its line.",
           [](const Plan& plan) {
             return rows_of(plan.waypoints().empty() ? plan.path().corners() : plan.waypoints());
           });
  property("provisional", "Whether the path is legal now, but was found on an earlier map.",
           [](const Plan& plan) { return plan.provisional(); });
  property("broken_limits", "The limits that the path had to break.", broken_limits_of);
  type.def("__bool__", [](const Plan& plan) { return plan.found(); });
  type.def("__repr__", [](const Plan& plan) {
    return plan.found()
               ? py::str("<Plan found, cost {:g}>").format(plan.cost())
               : py::str("<Plan {}: {}>").format(name_of(plan.status()), name_of(plan.reason()));
  });
}

}  // namespace

void bind_planners(py::module_& module) {
  bind_plan(module);
  made_class<SharedPlanner>(module, "Planner").def("plan", method(&SharedPlanner::plan));
  module.def("make_planner",
             [](SharedGrid& grid, const Settings& settings, const py::dict& custom) {
               return std::make_shared<SharedPlanner>(grid, settings, custom);
             });
}

}  // namespace veer::python
