#include "grid/base/kept_route.hpp"

#include <cstdlib>

namespace veer {
namespace {

// A straight or diagonal piece of a path.
struct RouteLeg {
  Cell from;
  Cell to;

  [[nodiscard]] Box box() const { return Box::spanning(from, to); }
  // For a cell of box(): 0 on the leg, and 1 where a diagonal step passes its corner.
  [[nodiscard]] int distance_to(Cell cell) const {
    const Offset step = unit_step(to - from);
    return std::abs((cell.x - from.x) * step.dy - (cell.y - from.y) * step.dx);
  }
};

}  // namespace

KeptRoute::KeptRoute(const StepCosts& steps, KeepRoute policy, std::size_t capacity)
    : steps_(&steps), policy_(policy) {
  path_.reserve(capacity);
}

void KeptRoute::keep(const Path& path, Cost cost, std::optional<Offset> heading,
                     bool several_goals) {
  if (policy_ == KeepRoute::kNever) return;
  path_ = path;
  cost_ = cost;
  heading_ = heading;
  passed_ = {};
  holds_ = true;
  cost_outdated_ = false;
  several_goals_ = several_goals;
}

void KeptRoute::advance_to(Cell start, std::optional<Offset> heading) {
  const std::span<const Cell> corners = path_.corners();
  std::size_t legs = 0;
  for (; legs + 1 < corners.size(); ++legs) {
    const RouteLeg leg{corners[legs], corners[legs + 1]};
    if (leg.box().contains(start) && leg.distance_to(start) == 0) break;
  }
  if (legs + 1 == corners.size()) return drop();

  const bool turns_cost = steps_->model().turn_penalty > 0;
  Cell at = corners.front();
  for (std::size_t leg = 0; leg <= legs; ++leg) {
    const Cell end = leg == legs ? start : corners[leg + 1];
    for (const Offset step = unit_step(end - at); at != end; at = at + step) {
      const Cost price = steps_->step(at, at + step);
      if (price.finite()) cost_ -= price;
      if (turns_cost && heading_) cost_ -= steps_->turn(*heading_, step);
      heading_ = step;
      passed_ = passed_.including(at).including(at + step);
    }
  }
  if (turns_cost && heading != heading_) return drop();
  path_.advance_to(legs, start);
}

void KeptRoute::apply(std::span<const Change> changes) {
  Box risen;
  Box fallen;
  for (const Change& change : changes) {
    const Cost before = steps_->straight_onto(change.before);
    const Cost after = steps_->straight_onto(change.after);
    if (before < after) risen = risen.including(change.cell);
    if (after < before) fallen = fallen.including(change.cell);
    cost_outdated_ |= passed_.contains(change.cell);
  }
  if (!risen.empty() && harmed_by(changes, risen)) return drop();
  if (fallen.empty()) return;
  cost_outdated_ = true;
  if (policy_ == KeepRoute::kWhileBest && may_be_beaten_through(fallen)) drop();
}

Cost KeptRoute::cost() {
  if (cost_outdated_) cost_ = steps_->along(path_, heading_);
  cost_outdated_ = false;
  passed_ = {};
  return cost_;
}

bool KeptRoute::harmed_by(std::span<const Change> changes, Box risen) {
  const std::span<const Cell> corners = path_.corners();
  for (std::size_t i = 1; i < corners.size(); ++i) {
    const RouteLeg leg{corners[i - 1], corners[i]};
    const Box near = leg.box().clipped(risen);
    if (near.empty()) continue;
    for (const Change& change : changes) {
      if (!near.contains(change.cell)) continue;
      const int distance = leg.distance_to(change.cell);
      if (distance > 1) continue;
      const Cost after = steps_->straight_onto(change.after);
      if (!after.finite() && !steps_->open(change.cell)) return true;
      if (distance == 1 || change.cell == corners.front()) continue;
      if (policy_ == KeepRoute::kWhileBest && steps_->straight_onto(change.before) < after) {
        return true;
      }
      cost_outdated_ = true;
    }
  }
  return false;
}

bool KeptRoute::may_be_beaten_through(Box fallen) const {
  if (several_goals_) return true;
  // A cell that opens also opens the diagonals that pass it.
  const Box touched = fallen.padded(1);
  const Cost least = steps_->lower_bound(touched.nearest_to(path_.start()) - path_.start()) +
                     steps_->lower_bound(touched.nearest_to(path_.end()) - path_.end());
  return least < steps_->along(path_, heading_);
}

}  // namespace veer
