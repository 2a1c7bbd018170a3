// The missions workload: an agent that knows nothing, sees ten cells each way, and has a shortest
// route at every step.

#include <numbers>
#include <vector>

#include "config/queries/query_file.hpp"
#include "run/stopwatch.hpp"
#include "tests/bench/planners/workload.hpp"

namespace veer::bench {
namespace {

constexpr int kSensorRange = 10;

class MissionsWorkload final : public Workload {
 public:
  explicit MissionsWorkload(QueryFile file) : file_(std::move(file)) {}

  Tally run(const MakeContender& make) override { return travel_all(make, false); }
  int verify(const MakeContender& make) override { return travel_all(make, true).mismatches; }

 private:
  Tally travel_all(const MakeContender& make, bool checked) {
    Tally tally;
    for (const Query& mission : file_.queries) travel(mission, make, checked, tally);
    return tally;
  }

  void travel(const Query& mission, const MakeContender& make, bool checked, Tally& tally) {
    Grid belief(file_.map.grid.width(), file_.map.grid.height());
    const auto contender = make(belief, MapWill::kChange);
    const auto judge = checked ? boost_contender()(belief, MapWill::kChange) : nullptr;
    Answer rest_of_last_route;
    for (Cell at = mission.start; at != mission.goal;) {
      sense(at, belief);
      Answer answer;
      tally.seconds += seconds_taken([&] {
        contender->write(seen_);
        answer = rest_of_last_route ? contender->plan_on(at, mission.goal)
                                    : contender->plan(at, mission.goal);
      });
      tally.expansions += contender->expansions();
      if (checked) {
        judge->write(seen_);
        // Costs only rise here, so a sound route as cheap as the rest of the last one is the best.
        const bool best = (answer && rest_of_last_route && *answer < *rest_of_last_route + 1e-4) ||
                          same_answer(answer, judge->plan(at, mission.goal));
        if (!best || !route_is_sound(*contender, belief, at, mission.goal, answer)) answer.reset();
      }
      if (!answer) {
        ++tally.mismatches;
        return;
      }
      const Cell next = contender->next_cell();
      rest_of_last_route = *answer - (next.x != at.x && next.y != at.y ? std::numbers::sqrt2 : 1);
      at = next;
    }
  }

  void sense(Cell at, Grid& belief) {
    const Grid& world = file_.map.grid;
    seen_.clear();
    for_each_cell(Box::around(at, kSensorRange).clipped(world.bounds()), [&](Cell cell) {
      if (belief.at(cell) == world.at(cell)) return;
      seen_.push_back({cell, belief.at(cell), world.at(cell)});
      belief.set(cell, world.at(cell));
    });
  }

  QueryFile file_;
  std::vector<Change> seen_;
};

}  // namespace

std::unique_ptr<Workload> load_missions_workload(const std::filesystem::path& queries,
                                                 const std::filesystem::path& map) {
  return std::make_unique<MissionsWorkload>(load_queries(queries, map));
}

}  // namespace veer::bench
