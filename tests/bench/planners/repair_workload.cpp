// The repair workload: obstacles keep appearing just ahead of a robot on an inflated map.
//
// The journeys are recorded once, along the routes of the default planner, and every contender then
// meets the same changes. Only the replans are timed, and inflation is not.

#include <stdexcept>
#include <vector>

#include <veer/core/change_cursor.hpp>
#include <veer/fields/inflation.hpp>

#include "config/queries/query_file.hpp"
#include "run/stopwatch.hpp"
#include "tests/bench/planners/workload.hpp"

namespace veer::bench {
namespace {

constexpr std::size_t kJourneys = 10;
constexpr int kMostDiscs = 15;
// In metres.
constexpr double kDiscEvery = 2;
constexpr double kDiscAhead = 2;
constexpr double kDiscRadius = 0.25;
constexpr double kUndisturbedEnd = 4;

struct Replan {
  std::vector<Change> changes;
  Cell start;
  Answer answer;  // As recorded; the baseline must agree with it like any other contender.
};

struct Journey {
  Query query;
  std::vector<Replan> replans;
};

// The part of `route` that is left after `cells` of distance.
Path route_after(const Path& route, double cells) {
  Path walked;
  Path rest;
  route.for_each_cell([&](Cell cell) {
    if (rest.empty()) walked.extend_to(cell);
    if (walked.length() >= cells) rest.extend_to(cell);
  });
  return rest;
}

class JourneyRecorder {
 public:
  explicit JourneyRecorder(Grid walls)
      : walls_(std::move(walls)),
        inflation_(walls_, kRobotMargin),
        cursor_(inflation_.grid()),
        guide_(veer_contender("auto")(inflation_.grid(), MapWill::kChange)) {}

  Journey record(const Query& query) {
    const double per_metre = 1 / walls_.frame().resolution();
    Journey journey{query, {}};
    guide_->plan(query.start, query.goal);
    Path route = guide_->route();
    while (std::ssize(journey.replans) < kMostDiscs) {
      route = route_after(route, kDiscEvery * per_metre);
      if (route.length() < kUndisturbedEnd * per_metre) break;
      const std::vector<Change> disc =
          add_disc(route_after(route, kDiscAhead * per_metre).start(), kDiscRadius * per_metre);
      Replan replan{inflate(), route.start(), {}};
      replan.answer = guide_->plan(replan.start, query.goal);
      if (replan.answer) {
        route = guide_->route();
        journey.replans.push_back(std::move(replan));
      } else {
        for (const Change& change : disc) walls_.set(change.cell, change.before);
        inflate();
      }
    }
    return journey;
  }

 private:
  std::vector<Change> add_disc(Cell centre, double radius) {
    std::vector<Change> disc;
    for_each_cell(Box::around(centre, static_cast<int>(radius) + 1), [&](Cell cell) {
      if (std::hypot(cell.x - centre.x, cell.y - centre.y) > radius + 1e-9) return;
      disc.push_back({cell, walls_.at(cell), kLethal});
      walls_.set(cell, kLethal);
    });
    return disc;
  }

  std::vector<Change> inflate() {
    inflation_.update();
    std::vector<Change> changes;
    cursor_.drain([&](const Change& change) { changes.push_back(change); },
                  [] { throw std::runtime_error("a disc changed more than the journal holds"); });
    guide_->write(changes);
    return changes;
  }

  Grid walls_;
  Inflation inflation_;
  ChangeCursor cursor_;
  std::unique_ptr<Contender> guide_;
};

class RepairWorkload final : public Workload {
 public:
  explicit RepairWorkload(const QueryFile& file)
      : map_(Inflation(file.map.grid, kRobotMargin).grid()) {
    for (const Query& query :
         std::span(file.queries).first(std::min(kJourneys, file.queries.size()))) {
      journeys_.push_back(JourneyRecorder(file.map.grid).record(query));
    }
  }

  Tally run(const MakeContender& make) override {
    Tally tally;
    for (const auto& [query, replans] : journeys_) {
      const auto contender = make(map_, MapWill::kChange);
      tally.mismatches += same_answer(contender->plan(query.start, query.goal), query.cost) ? 0 : 1;
      for (const Replan& replan : replans) {
        const Cell goal = query.goal;
        Answer answer;
        tally.seconds += seconds_taken([&] {
          contender->write(replan.changes);
          answer = contender->plan(replan.start, goal);
        });
        tally.expansions += contender->expansions();
        tally.mismatches += same_answer(answer, replan.answer) ? 0 : 1;
      }
    }
    return tally;
  }

  double worst_replan(const MakeContender& make) override {
    double worst = 0;
    for (const auto& [query, replans] : journeys_) {
      Grid map = map_;
      const auto contender = make(map, MapWill::kChange);
      contender->plan(query.start, query.goal);
      for (const Replan& replan : replans) {
        for (const Change& change : replan.changes) map.set(change.cell, change.after);
        contender->write(replan.changes);
        contender->plan(replan.start, query.goal);
        const auto fresh = make(map, MapWill::kChange);
        fresh->plan(replan.start, query.goal);
        worst = std::max(worst, static_cast<double>(contender->expansions()) /
                                    static_cast<double>(fresh->expansions()));
      }
    }
    return worst;
  }

 private:
  Grid map_;
  std::vector<Journey> journeys_;
};

}  // namespace

std::unique_ptr<Workload> load_repair_workload(const std::filesystem::path& queries,
                                               const std::filesystem::path& map) {
  return std::make_unique<RepairWorkload>(load_queries(queries, map));
}

}  // namespace veer::bench
