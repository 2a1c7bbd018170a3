#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <veer/planners/registry.hpp>

#include "reference.hpp"
#include "trial.hpp"

namespace veer::conformance {

// What is true of one question, whoever is asked.
struct Truth {
  std::vector<Cell> goals;
  Outcome outcome;
  bool needs_search = false;  // Else Planner::plan() answers it without the algorithm.

  void work_out(const Ask& ask, const Grid& grid, Reference& reference);
};

struct Tally {
  std::int64_t answers = 0;   // Searches whose final answer was compared with the reference.
  std::int64_t gave_up = 0;   // Those that gave up, as they may.
  std::int64_t solvable = 0;  // Those that had a route and no fixed capacity.
  std::int64_t solved = 0;
};

// Puts questions to one planner and judges its answers.
class Examiner {
 public:
  // `reference` and `tally` must outlive it.
  Examiner(std::unique_ptr<Planner> planner, const PlannerOptions& options, Reference& reference,
           Tally& tally);

  // What was wrong with the answer, or nothing.
  [[nodiscard]] std::string examine(const Ask& ask, const Truth& truth);
  [[nodiscard]] const Plan& last_plan() const { return plan_; }
  [[nodiscard]] const Traits& traits() const { return planner_->traits(); }

 private:
  [[nodiscard]] std::string call(const Request& request);
  [[nodiscard]] std::string resume_to_the_end(Request request);
  [[nodiscard]] std::string judge(const Ask& ask, const Truth& truth);
  [[nodiscard]] std::string judge_search(const Ask& ask, const Truth& truth);
  [[nodiscard]] std::string judge_route(const Ask& ask, const Truth& truth);
  [[nodiscard]] std::string expect(Status status, Reason reason) const;

  std::unique_ptr<Planner> planner_;
  bool fixed_capacity_;
  bool accepts_provisional_;
  bool refuses_graded_;
  Reference* reference_;
  Tally* tally_;
  Plan plan_;
  std::vector<Cell> expanded_;
};

}  // namespace veer::conformance
