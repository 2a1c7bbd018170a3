// Times each planner beside the baseline on every workload, checks the answers and prints a table.
// Benchmarks are named WORKLOAD/MAP/PLANNER, for --benchmark_filter. --quick takes one run of each
// instead of the best of three, and leaves out the slow checks of the missions' answers.

#include <algorithm>
#include <cstdio>
#include <string_view>

#include <benchmark/benchmark.h>

#include "tests/bench/peak_memory.hpp"
#include "tests/bench/planners/table.hpp"
#include "tests/support/public_data.hpp"

namespace veer::bench {
namespace {

class Bench {
 public:
  Bench(std::vector<Row> rows, bool quick)
      : rows_(std::move(rows)), scores_(rows_.size()), quick_(quick) {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      enrol(row, kBaseline);
      for (const std::string& planner : planners_) {
        if (planner != "jps" || !rows_[row].graded()) enrol(row, planner);
      }
    }
  }

  // Returns whether every answer was right, and no replan cost over twice a fresh search.
  bool run() {
    benchmark::RunSpecifiedBenchmarks();
    print_table(rows_, scores_, planners_);
    return all_right_;
  }

 private:
  void enrol(std::size_t row, const std::string& name) {
    const std::string title = rows_[row].workload + "/" + rows_[row].map + "/" + name;
    benchmark::RegisterBenchmark(title.c_str(),
                                 [=, this](benchmark::State& state) { measure(state, row, name); })
        ->UseManualTime()
        ->Iterations(quick_ ? 1 : 3)
        ->Unit(benchmark::kMillisecond);
  }

  void measure(benchmark::State& state, std::size_t row, const std::string& name) {
    if (!workload_ || row != loaded_row_) workload_ = rows_[loaded_row_ = row].load();
    const MakeContender make = name == kBaseline ? boost_contender() : veer_contender(name);
    Score& score = scores_[row][name];
    const PeakMemory memory;
    while (state.KeepRunning()) {
      const Tally tally = workload_->run(make);
      state.SetIterationTime(tally.seconds);
      if (score.megabytes == 0) score.megabytes = memory.megabytes();
      score.seconds = std::min(score.seconds, tally.seconds);
      score.mismatches += tally.mismatches;
      state.counters["expansions"] = static_cast<double>(tally.expansions);
    }
    if (name != kBaseline && !quick_) score.mismatches += workload_->verify(make);
    if (name == "auto" && !quick_) score.worst_replan = workload_->worst_replan(make);
    if (score.worst_replan > 0) state.counters["worst_replan"] = score.worst_replan;
    state.counters["best_ms"] = score.seconds * 1000;
    state.counters["mismatches"] = score.mismatches;
    all_right_ &= score.mismatches == 0 && score.worst_replan <= 2;
  }

  std::vector<std::string> planners_{"auto", "jps", "astar", "dstar_lite", "adaptive_astar"};
  std::vector<Row> rows_;
  std::vector<RowScores> scores_;
  bool quick_;
  std::unique_ptr<Workload> workload_;
  std::size_t loaded_row_ = 0;
  bool all_right_ = true;
};

}  // namespace
}  // namespace veer::bench

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  const bool quick = argc == 2 && std::string_view(argv[1]) == "--quick";
  if (!quick && benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  const std::filesystem::path data = veer::testing::public_data();
  if (!std::filesystem::exists(data / "workloads")) {
    std::printf("Skipped: there is no public data in %s. Set VEER_DATA to its folder.\n",
                data.c_str());
    return 0;
  }
  return veer::bench::Bench(veer::bench::rows_in(data), quick).run() ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
