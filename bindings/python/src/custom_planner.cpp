#include "custom_planner.hpp"

#include <veer/conformance/check.hpp>
#include <veer/core/change_cursor.hpp>
#include <veer/core/error.hpp>
#if VEER_HAS_ROADMAP
#include <veer/roadmap/roadmap.hpp>
#endif

#include "config/scenario/scenario.hpp"
#include "module.hpp"
#include "shared_grid.hpp"

namespace veer::python {
namespace {

// What a planner in Python sees. It is a copy, since Python may keep it after the library's own
// grid has gone.
class Ground {
 public:
  Ground(const Grid& grid, const CostModel& model)
      : grid_(shared_copy(grid)),
        steps_(grid_->read([&](const Grid& copy) { return StepCosts(copy, model); })) {}

  [[nodiscard]] std::shared_ptr<SharedGrid> grid() const { return grid_; }

  // The cells that changed; absent if any may have.
  std::optional<std::vector<Cell>> follow(const Grid& source, ChangeCursor& cursor) {
    return grid_->write([&](Grid& copy) {
      std::optional<std::vector<Cell>> changed(std::in_place);
      const auto take = [&](Change change) {
        copy.set(change.cell, change.after);
        changed->push_back(change.cell);
      };
      cursor.drain(take, [&] {
        copy = source;
        changed.reset();
      });
      return changed;
    });
  }

  [[nodiscard]] py::list steps(Cell cell, bool outwards) const {
    py::list legal;
    if (!steps_.open(cell)) return legal;
    for (const Offset move : steps_.moves()) {
      const Cell other = cell + move;
      if (!steps_.open(other)) continue;
      const Cost cost = outwards ? steps_.step(cell, other) : steps_.step(other, cell);
      if (cost.finite()) legal.append(py::make_tuple(other, in_map_units(cost)));
    }
    return legal;
  }

  [[nodiscard]] double lower_bound(Cell from, Cell to) const {
    const Box bounds = steps_.grid().bounds();
    return in_map_units(steps_.lower_bound(bounds.nearest_to(to) - bounds.nearest_to(from)));
  }

 private:
  [[nodiscard]] double in_map_units(Cost cost) const {
    return cost.cells() * steps_.grid().frame().resolution();
  }

  std::shared_ptr<SharedGrid> grid_;
  StepCosts steps_;
};

// Runs a search that is a Python generator. Each cell that it yields is an expansion, and a place
// where the budget may pause it.
class CustomPlanner : public Planner {
 public:
  CustomPlanner(const Grid& grid, const PlannerOptions& options, const Traits& traits,
                const py::object& make)
      : Planner(grid, options, traits),
        changes_(grid),
        ground_(std::make_shared<Ground>(grid, options.costs)),
        begin_(share(make(ground_, options.parameters, options.seed))) {}

 private:
  Outcome answer(Search& search) override {
    return with_gil([&] {
      std::vector<Cell> ends{search.request().start, search.request().goal};
      ends.insert(ends.end(), search.request().other_goals.begin(),
                  search.request().other_goals.end());
      py::object running = std::move(*paused_);
      if (!running || ends != ends_ || !changes_.caught_up()) {
        ends_ = std::move(ends);
        running = (*begin_)(ends_, ground_->follow(grid(), changes_));
      }
      while (search.may_work()) {
        PyObject* given = nullptr;
        const PySendResult kind = PyIter_Send(running.ptr(), Py_None, &given);
        if (kind == PYGEN_ERROR) throw py::error_already_set();
        const auto value = py::reinterpret_steal<py::object>(given);
        if (kind == PYGEN_RETURN) return conclude(value, search);
        search.count_expansion(inside(value));
      }
      *paused_ = std::move(running);
      return Outcome::paused();
    });
  }

  [[nodiscard]] Cell inside(py::handle given) const {
    const auto cell = given.cast<Cell>();
    if (grid().contains(cell)) return cell;
    throw Error("the planner gave the cell " + py::repr(given).cast<std::string>() +
                ", which is outside the map");
  }

  Outcome conclude(const py::object& route, Search& search) const {
    if (route.is_none()) {
      return traits().complete ? Outcome::walled_off() : Outcome::gave_up(Reason::kExhausted);
    }
    Path& path = search.path();
    for (const py::handle cell : route) path.extend_to(inside(cell));
    if (path.empty() || path.start() != ends_.front() ||
        std::find(ends_.begin() + 1, ends_.end(), path.end()) == ends_.end()) {
      throw Error("the planner's route does not lead from the start to a goal");
    }
    const Cost cost = steps().along(path);
    if (!cost.finite()) throw Error("the planner's route takes a step that is not legal");
    return Outcome::found(cost);
  }

  ChangeCursor changes_;
  std::shared_ptr<Ground> ground_;
  SharedObject begin_;
  SharedObject paused_ = share({});
  std::vector<Cell> ends_;  // The start, then the goals.
};

Traits traits_of(py::handle claims) {
  const auto claims_that = [&](const char* name) { return claims.attr(name).cast<bool>(); };
  return {.exact = claims_that("exact"),
          .complete = claims_that("complete"),
          .incremental = claims_that("incremental"),
          .graded = claims_that("graded"),
          .all_moves = claims_that("all_moves"),
          .terrain = claims_that("terrain"),
          .altitude = claims_that("altitude"),
          .several_goals = claims_that("several_goals")};
}

py::tuple check_planner(const std::string& name, const Settings& settings, std::int64_t edits,
                        std::uint64_t seed, const py::dict& custom) {
  const PlannerOptions options = read_query_settings(parse_overrides(settings)).planner.options;
  // A planner is made for each short round, which is the time to heed Ctrl-C.
  Registry only;
  only.add(name, "",
           [make = registry_with(custom).find(name).factory](const Grid& grid,
                                                             const PlannerOptions& chosen) {
             with_gil(raise_if_signalled);
             return make(grid, chosen);
           });
  const conformance::Report report = without_gil([&] {
    return conformance::check(only, name, {options, seed, edits});
  });
  return py::make_tuple(report.fault(), report.edits(), report.answers(), report.success_rate());
}

}  // namespace

Registry registry_with(const py::dict& custom) {
  Registry registry = Registry::built_in();
#if VEER_HAS_ROADMAP
  add_roadmap(registry);
#endif
  for (const auto& [name, bridge] : py::dict(custom.attr("copy")())) {
    registry.add(name.cast<std::string>(), bridge.attr("summary").cast<std::string>(),
                 [make = share(bridge.attr("make")), traits = traits_of(bridge.attr("claims"))](
                     const Grid& grid, const PlannerOptions& options) {
                   return with_gil([&] {
                     return std::make_unique<CustomPlanner>(grid, options, traits, *make);
                   });
                 });
  }
  return registry;
}

void bind_custom_planners(py::module_& module) {
  made_class<Ground>(module, "Ground")
      .def("grid", method(&Ground::grid))
      .def("steps", method(&Ground::steps))
      .def("lower_bound", method(&Ground::lower_bound));
  module.def("check_planner", check_planner);
  module.def("planners", [](const py::dict& custom) {
    const Registry registry = registry_with(custom);
    py::dict summaries;
    for (const auto& entry : registry.entries()) summaries[entry.name.c_str()] = entry.summary;
    return summaries;
  });
}

}  // namespace veer::python
