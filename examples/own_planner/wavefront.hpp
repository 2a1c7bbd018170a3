#pragma once

// A planner of your own is one class. This one spreads a wave of least costs out from the goal, and
// keeps it for as long as the map and the goal stay the same.

#include <optional>
#include <queue>
#include <vector>

#include <veer/core/change_cursor.hpp>
#include <veer/planners/registry.hpp>

class Wavefront : public veer::Planner {
 public:
  // The conformance suite holds a planner to the traits that it claims here.
  Wavefront(const veer::Grid& grid, const veer::PlannerOptions& options)
      : Planner(grid, options, {.exact = true, .complete = true}), changes_(grid) {}

 private:
  struct Visit {
    veer::Cost to_goal;
    veer::Cell cell;
    veer::Cell next;  // One step nearer the goal.

    friend bool operator<(const Visit& a, const Visit& b) { return b.to_goal < a.to_goal; }
  };

  veer::Outcome answer(veer::Search& search) override {
    const veer::Request& request = search.request();
    if (!changes_.caught_up() || goal_ != request.goal) restart(request.goal);

    while (!settled(request.start)) {
      if (wave_.empty()) return veer::Outcome::walled_off();
      // The members hold all the state, so the next call goes on from here.
      if (!search.may_work()) return veer::Outcome::paused();
      spread(search);
    }
    search.path().extend_to(request.start);
    for (veer::Cell cell = request.start; cell != request.goal;) {
      cell = settled(cell)->next;
      search.path().extend_to(cell);
    }
    return veer::Outcome::found(settled(request.start)->to_goal);
  }

  void restart(veer::Cell goal) {
    changes_.skip_all();
    goal_ = goal;
    settled_.assign(grid().cells().size(), std::nullopt);
    wave_ = {};
    wave_.push({veer::Cost(), goal, goal});
  }

  void spread(veer::Search& search) {
    const Visit visit = wave_.top();
    wave_.pop();
    if (settled(visit.cell)) return;
    settled(visit.cell) = visit;
    search.count_expansion(visit.cell);
    for (const veer::Offset move : steps().moves()) {
      const veer::Cell from = visit.cell + move;
      if (!steps().open(from) || settled(from)) continue;
      const veer::Cost step = steps().step(from, visit.cell);
      if (step.finite()) wave_.push({visit.to_goal + step, from, visit.cell});
    }
  }

  std::optional<Visit>& settled(veer::Cell cell) { return settled_[grid().index_of(cell)]; }

  veer::ChangeCursor changes_;
  std::optional<veer::Cell> goal_;
  std::vector<std::optional<Visit>> settled_;
  std::priority_queue<Visit> wave_;
};

inline veer::Registry my_planners() {
  veer::Registry registry = veer::Registry::built_in();
  registry.add<Wavefront>("wavefront",
                          "Dijkstra's search from the goal, kept while the map stands");
  return registry;
}
