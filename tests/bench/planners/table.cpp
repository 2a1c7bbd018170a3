#include "tests/bench/planners/table.hpp"

#include <cmath>
#include <numeric>

#include <fmt/format.h>

namespace veer::bench {
namespace {

std::string ratio_text(double ratio) { return fmt::format("{:.{}f}", ratio, ratio < 30 ? 1 : 0); }

double geometric_mean(const std::vector<double>& values) {
  const double logs =
      std::accumulate(values.begin(), values.end(), 0.0,
                      [](double sum, double value) { return sum + std::log(value); });
  return std::exp(logs / static_cast<double>(values.size()));
}

void print_header(const std::vector<std::string>& planners) {
  fmt::print("\nSpeed-up over Boost.Graph's A*, with peak memory in MB in brackets:\n\n");
  fmt::print("| {:9} | {:14} | {:>16} | Target |", "Workload", "Map", "Baseline");
  for (const std::string& planner : planners) fmt::print(" {:>14} |", planner);
  fmt::print("\n|---|---|--:|--:|");
  for (std::size_t i = 0; i < planners.size(); ++i) fmt::print("--:|");
  fmt::print("\n");
}

}  // namespace

void print_table(const std::vector<Row>& rows, const std::vector<RowScores>& scores,
                 const std::vector<std::string>& planners) {
  print_header(planners);
  std::map<std::string, std::map<std::string, std::vector<double>>> ratios;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (!scores[i].contains(kBaseline)) continue;
    const Score& baseline = scores[i].at(kBaseline);
    fmt::print("| {:9} | {:14} | {:>16} | {:6} |", rows[i].workload, rows[i].map,
               fmt::format("{:.2f} s ({:.0f})", baseline.seconds, baseline.megabytes),
               rows[i].target);
    for (const std::string& planner : planners) {
      std::string text;
      if (const auto score = scores[i].find(planner); score != scores[i].end()) {
        const double ratio = baseline.seconds / score->second.seconds;
        ratios[rows[i].workload][planner].push_back(ratio);
        text = score->second.mismatches + baseline.mismatches > 0
                   ? "MISMATCH"
                   : fmt::format("{} ({:.0f})", ratio_text(ratio), score->second.megabytes);
      }
      fmt::print(" {:>14} |", text);
    }
    fmt::print("\n");
  }
  for (auto& [workload, by_planner] : ratios) {
    fmt::print("| {:9} | {:14} | {:16} | {:6} |", workload, "geometric mean", "", "");
    for (const std::string& planner : planners) {
      const std::vector<double>& values = by_planner[planner];
      fmt::print(" {:>14} |", values.empty() ? "" : ratio_text(geometric_mean(values)));
    }
    fmt::print("\n");
  }
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (const auto& [planner, score] : scores[i]) {
      if (score.worst_replan == 0) continue;
      fmt::print("On {}, the worst replan of {} expands {:.2f} times what a fresh search does.\n",
                 rows[i].map, planner, score.worst_replan);
    }
  }
}

}  // namespace veer::bench
