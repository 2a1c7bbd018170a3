// Times the pose planner on the weighted queries, beside the baseline's grid search. The body is a
// car that drives only forwards. --quick takes one run instead of the best of three.

#include <algorithm>
#include <cstdio>
#include <numeric>
#include <string_view>

#include <fmt/format.h>

#include <veer/fields/inflation.hpp>
#include <veer/planners/pose_planner.hpp>

#include "config/queries/query_file.hpp"
#include "core/plane.hpp"
#include "run/stopwatch.hpp"
#include "tests/bench/planners/workload.hpp"
#include "tests/support/public_data.hpp"

namespace veer::bench {
namespace {

struct Timing {
  double baseline = HUGE_VAL;  // These three are seconds.
  double first = HUGE_VAL;
  double replan = HUGE_VAL;
  double length_ratio = 0;  // To the grid route. 0 if there is no trajectory.
  double bound = 0;
};

const PoseOptions kCar{.footprint = Footprint::disc(0.22),
                       .limits = {.reverse_speed = 0, .base = Base::kCar, .turning_radius = 0.4},
                       .costs = {.unknown = UnknownCells::kBlocked}};

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return values.empty() ? NAN : values[values.size() / 2];
}

double mean_of(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

// The first pose that is `distance` along.
Pose pose_after(const Trajectory& trajectory, double distance) {
  const std::span<const Pose> poses = trajectory.poses();
  std::size_t i = 0;
  for (; i + 1 < poses.size() && distance > 0; ++i) {
    distance -= norm(poses[i + 1].position() - poses[i].position());
  }
  return poses[i];
}

class PoseWorkload {
 public:
  explicit PoseWorkload(QueryFile file)
      : file_(std::move(file)),
        inflation_(file_.map.grid, kRobotMargin),
        timings_(file_.queries.size()) {}

  void run() {
    const Grid& map = inflation_.grid();
    const auto baseline = boost_contender()(map, MapWill::kStay);
    std::optional<PosePlanner> made;
    setup_ = std::min(setup_, seconds_taken([&] { made.emplace(map, kCar); }));
    for (std::size_t i = 0; i < timings_.size() && made; ++i) {
      const Query& query = file_.queries[i];
      Timing& timing = timings_[i];
      keep_best(timing.baseline, [&] { baseline->plan(query.start, query.goal); });
      const Point from = map.frame().centre_of(query.start);
      const Point to = map.frame().centre_of(query.goal);
      const PoseRequest request{{from.x, from.y, 0}, {to.x, to.y, 0}, 0.25, 0.1};
      keep_best(timing.first, [&] { made->plan(request, plan_); });
      if (!plan_.found()) continue;
      timing.bound = plan_.bound();
      timing.length_ratio =
          plan_.trajectory().length() / (baseline->route().length() * map.frame().resolution());
      time_replan(*made, request, timing);
    }
  }

  void print(std::string_view name) const {
    std::vector<double> baselines, firsts, lengths, bounds, replans;
    for (const Timing& timing : timings_) {
      baselines.push_back(timing.baseline);
      firsts.push_back(timing.first);
      if (timing.length_ratio > 0) lengths.push_back(timing.length_ratio);
      if (timing.length_ratio > 0) bounds.push_back(timing.bound);
      if (std::isfinite(timing.replan)) replans.push_back(timing.replan);
    }
    fmt::print(
        "| {} | {} of {} | {:.2f} | {:.0f} | {:.1f} | {:+.1f}% | {:.2f} | {:.2f} | {:.0f} |\n",
        name, lengths.size(), timings_.size(), 1000 * median_of(firsts),
        1000 * std::ranges::max(firsts), mean_of(baselines) / median_of(firsts),
        100 * (mean_of(lengths) - 1), median_of(bounds), median_of(replans) / median_of(firsts),
        1000 * setup_);
  }

 private:
  template <class Work>
  static void keep_best(double& seconds, Work work) {
    seconds = std::min(seconds, seconds_taken(work));
  }

  // The car has gone 2 m when a disc of radius 0.25 m appears 2 m ahead. One that cuts the goal
  // off is not counted.
  void time_replan(PosePlanner& planner, PoseRequest request, Timing& timing) {
    if (plan_.trajectory().length() < 6) return;
    Grid& walls = file_.map.grid;
    request.start = pose_after(plan_.trajectory(), 2);
    const Cell centre = walls.frame().cell_at(pose_after(plan_.trajectory(), 4).position());
    const double radius = 0.25 / walls.frame().resolution();
    std::vector<Change> disc;
    for_each_cell(Box::around(centre, static_cast<int>(radius) + 1), [&](Cell cell) {
      if (std::hypot(cell.x - centre.x, cell.y - centre.y) > radius + 1e-9) return;
      disc.push_back({cell, walls.at(cell), kLethal});
      walls.set(cell, kLethal);
    });
    inflation_.update();
    const double seconds = seconds_taken([&] { planner.plan(request, plan_); });
    if (plan_.found()) timing.replan = std::min(timing.replan, seconds);
    for (const Change& change : disc) walls.set(change.cell, change.before);
    inflation_.update();
  }

  QueryFile file_;
  Inflation inflation_;
  PosePlan plan_;
  std::vector<Timing> timings_;
  double setup_ = HUGE_VAL;
};

}  // namespace
}  // namespace veer::bench

int main(int argc, char** argv) try {
  const std::filesystem::path data = veer::testing::public_data();
  if (!std::filesystem::exists(data / "workloads")) {
    std::printf("Skipped the poses: there is no public data in %s.\n", data.c_str());
    return 0;
  }
  const int runs = std::count(argv, argv + argc, std::string_view("--quick")) > 0 ? 1 : 3;
  std::puts(
      "| Map | Solved | Median ms | Slowest ms | Speed-up | Length over the grid route | Median "
      "bound | Replan over first query | Set-up ms |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|");
  for (const auto& [name, map] : {std::pair<std::string, std::string>{"nav2_depot", "depot.yaml"},
                                  {"nav2_random20", "100by100_20.yaml"}}) {
    veer::bench::PoseWorkload workload(veer::load_queries(
        data / "workloads" / "weighted" / (name + ".scen"), data / "ros" / name / map));
    for (int run = 0; run < runs; ++run) workload.run();
    workload.print(name);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
