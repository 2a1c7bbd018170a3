#include <cmath>

#include <veer/planners/plan.hpp>

namespace veer {

std::string_view name_of(Status status) {
  switch (status) {
    case Status::kFound: return "found";
    case Status::kNoPath: return "no_path";
    case Status::kGaveUp: return "gave_up";
    case Status::kPending: return "pending";
    case Status::kCancelled: return "cancelled";
    case Status::kInvalid: break;
  }
  return "invalid";
}

std::string_view name_of(Reason reason) {
  switch (reason) {
    case Reason::kStartBlocked: return "start_blocked";
    case Reason::kGoalBlocked: return "goal_blocked";
    case Reason::kOutsideMap: return "outside_map";
    case Reason::kWalledOff: return "walled_off";
    case Reason::kBudget: return "budget";
    case Reason::kStopRequested: return "stop_requested";
    case Reason::kCapacity: return "capacity";
    case Reason::kExhausted: return "exhausted";
    case Reason::kUnsupported: return "unsupported";
    case Reason::kBadHeading: return "bad_heading";
    case Reason::kDeadlock: return "deadlock";
    case Reason::kNone: break;
  }
  return "none";
}

std::string_view name_of(Resource resource) {
  return resource == Resource::kTime ? "time" : "energy";
}

double Plan::line_length() const {
  if (waypoints_.empty()) return length();
  double cells = 0;
  for (std::size_t i = 1; i < waypoints_.size(); ++i) {
    const double dx = waypoints_[i].x - waypoints_[i - 1].x;
    const double dy = waypoints_[i].y - waypoints_[i - 1].y;
    cells += std::sqrt(dx * dx + dy * dy);
  }
  return cells * resolution_;
}

double Plan::line_cost() const {
  if (waypoints_.empty()) return cost();
  return std::abs(cost() - length()) <= 1e-6 * length() ? line_length() : cost();
}

void Plan::reserve(std::size_t corners) {
  path_.reserve(corners);
  open_stretch_.reserve(corners);
  waypoints_.reserve(corners);
  broken_limits_.reserve(2);
}

}  // namespace veer
