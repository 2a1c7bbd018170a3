#include "search/distance_estimate.hpp"

#include <numbers>

namespace veer {

DistanceEstimate::DistanceEstimate(const StepCosts& steps, Heuristic heuristic, double weight)
    : euclidean_(heuristic == Heuristic::kEuclidean) {
  const Cost straight = steps.lower_bound({1, 0});
  const Cost diagonal = steps.lower_bound({1, 1});
  const auto times = [](Cost cost, double factor) {
    return Cost(static_cast<std::int64_t>(static_cast<double>(cost.units()) * factor));
  };
  const bool eight = steps.model().moves == Moves::kEight;
  along_ = straight;
  switch (heuristic) {
    case Heuristic::kZero: along_ = {}; break;
    case Heuristic::kChebyshev: break;
    case Heuristic::kManhattan: across_ = straight; break;
    case Heuristic::kOctile:
      across_ = eight ? diagonal - straight : times(straight, std::numbers::sqrt2 - 1);
      break;
    case Heuristic::kEuclidean:
      // On weighted terrain a diagonal may have rounded to less than √2 straight steps.
      if (eight) along_ = std::min(straight, times(diagonal, 1 / std::numbers::sqrt2));
      break;
    default: across_ = diagonal - straight;
  }
  along_ = times(along_, weight);
  across_ = times(across_, weight);
}

bool is_admissible(const PlannerOptions& options) {
  const Moves moves = options.costs.moves;
  const double true_diagonal = moves == Moves::kFour    ? 2
                               : moves == Moves::kEight ? std::numbers::sqrt2
                                                        : 1;
  double estimated_diagonal = true_diagonal;
  switch (options.heuristic) {
    case Heuristic::kZero: return true;
    case Heuristic::kManhattan: estimated_diagonal = 2; break;
    case Heuristic::kOctile:
    case Heuristic::kEuclidean: estimated_diagonal = std::numbers::sqrt2; break;
    case Heuristic::kChebyshev: estimated_diagonal = 1; break;
    default: break;
  }
  return options.heuristic_weight <= 1 &&
         options.heuristic_weight * estimated_diagonal <= true_diagonal;
}

}  // namespace veer
