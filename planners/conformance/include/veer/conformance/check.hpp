#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <veer/planners/registry.hpp>

namespace veer::conformance {

/// Settings for check().
struct CheckOptions {
  /// The planner's settings. The suite chooses `costs`, `capacity` and `seed` for each map.
  PlannerOptions planner{};
  std::uint64_t seed = 1;        ///< The same seed plays the same maps, edits and questions.
  std::int64_t edits = 100'000;  ///< It goes on until at least this many edits have been checked.
  /// Also checks that a search on a budget ends while the map changes, and that a planner with
  /// Traits::incremental expands less after a small change than a new one does.
  bool progress = false;
};

/// What check() found. It stops at the first fault.
class Report {
 public:
  [[nodiscard]] bool passed() const { return fault_.empty(); }
  /// The claim that was broken, then a shrunk map and the steps that break it. Empty if passed().
  [[nodiscard]] const std::string& fault() const { return fault_; }

  /// Writes that altered the map, each of one cell or one box.
  [[nodiscard]] std::int64_t edits() const { return edits_; }
  /// Final answers that were compared with the reference search.
  [[nodiscard]] std::int64_t answers() const { return answers_; }
  /// Of the searches with no fixed capacity for which a route existed, the share that found one:
  /// 0 to 1. Giving up is no fault in an incomplete planner, so hold yours to a share of your own.
  [[nodiscard]] double success_rate() const { return success_rate_; }

 private:
  friend Report check(const Registry& registry, std::string_view name, const CheckOptions& options);

  std::string fault_;
  std::int64_t edits_ = 0;
  std::int64_t answers_ = 0;
  double success_rate_ = 0;
};

/// Holds the planner `name` to its Traits. It plays seeded edits, moves, goal changes, growth,
/// journal overflow, budgets and cancellations under every cost model that the planner claims, and
/// compares each answer with a plain Dijkstra search that shares no code with the library's.
///
/// Throws Error if there is no such planner or it refuses `options.planner`.
/// Several threads may call it at once.
[[nodiscard]] Report check(const Registry& registry, std::string_view name,
                           const CheckOptions& options = {});

}  // namespace veer::conformance
