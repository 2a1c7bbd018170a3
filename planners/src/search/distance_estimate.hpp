#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include <veer/core/step_costs.hpp>
#include <veer/planners/options.hpp>

namespace veer {

// The heuristics that look only at how far apart two cells are.
class DistanceEstimate {
 public:
  // Heuristics that need a map, such as landmarks, give the one that suits the move model.
  DistanceEstimate(const StepCosts& steps, Heuristic heuristic, double weight);

  [[nodiscard]] Cost operator()(Offset span) const {
    if (euclidean_) [[unlikely]] {
      const double dx = span.dx;
      const double dy = span.dy;
      return Cost(static_cast<std::int64_t>(static_cast<double>(along_.units()) *
                                            std::sqrt(dx * dx + dy * dy)));
    }
    const int dx = std::abs(span.dx);
    const int dy = std::abs(span.dy);
    return along_ * (dx + dy) + (across_ - along_) * std::min(dx, dy);
  }

 private:
  Cost along_;   // For each cell of the longer side.
  Cost across_;  // For each cell of the shorter side.
  bool euclidean_;
};

// Whether the heuristic of `options` never overestimates.
bool is_admissible(const PlannerOptions& options);

}  // namespace veer
