#pragma once

#include <optional>
#include <span>
#include <vector>

#include "compare/measure/script.hpp"
#include "compare/store/results.hpp"

namespace veer {

// The least cost for each line of `script`, infinite where there is no route, from a separate A*
// with default options. Empty if that does not take the script's costs or requests.
std::vector<Cost> optima_of(const Script& script);

// Keeps a run's answers, to be graded once the run, and so its timing, is over.
class Grader : public RunObserver {
 public:
  // Without `costs`, it keeps only the times.
  explicit Grader(std::optional<CostModel> costs) : costs_(std::move(costs)) {}

  void on_tick(const Tick& tick) override;

  // `lines` and `optima` are those of the queries that it saw, or are empty.
  [[nodiscard]] Grades grade(std::span<const ScriptLine> lines, std::span<const Cost> optima,
                             bool claims_exact) const;

 private:
  struct KeptAnswer {
    Status status;
    Cost cost;  // Of its route, added up afresh; infinite if that is missing, illegal or misstated.
    double seconds;
    bool provisional = false;
    double line_share = 1;  // An any-angle line's cost over that of its steps.
  };

  [[nodiscard]] Cost checked_cost(const Tick& tick);

  std::optional<CostModel> costs_;
  std::optional<StepCosts> steps_;
  std::vector<KeptAnswer> answers_;
  Latencies calls_;
};

}  // namespace veer
