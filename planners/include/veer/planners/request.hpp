#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include <veer/core/cell.hpp>
#include <veer/planners/plan.hpp>

namespace veer {

/// How much one call may do before it returns Status::kPending. Catching up with the map counts.
/// Even an empty budget lets a call make some progress.
struct Budget {
  std::optional<std::chrono::nanoseconds> time{};  ///< On the steady clock.
  std::optional<std::int64_t> expansions{};        ///< Other work is charged in the same units.
};

/// An amount of each Resource, in the units of its Limit.
struct Usage {
  double time = 0;
  double energy = 0;

  [[nodiscard]] double& operator[](Resource resource) {
    return resource == Resource::kTime ? time : energy;
  }
  [[nodiscard]] double operator[](Resource resource) const {
    return resource == Resource::kTime ? time : energy;
  }
  friend bool operator==(const Usage&, const Usage&) = default;
};

/// One question for a planner. Asking the same one again resumes a pending search.
struct Request {
  Cell start;
  Cell goal;
  Budget budget{};
  std::stop_token stop{};  ///< Any thread may request the stop; the call gives Status::kCancelled.
  /// Further cells that will do, for planners with Traits::several_goals. The cheapest wins.
  std::span<const Cell> other_goals{};
  /// The unit step that the vehicle faces, for turn penalties. Without it, any first step is free.
  std::optional<Offset> heading{};
  /// If set, each cell that the call expands is appended, for display.
  std::vector<Cell>* expanded = nullptr;
  /// What the journey has used before `start`. It counts against PlannerOptions::limits.
  Usage used{};
};

}  // namespace veer
