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

void Plan::reserve(std::size_t corners) {
  path_.reserve(corners);
  open_stretch_.reserve(corners);
  waypoints_.reserve(corners);
  broken_limits_.reserve(2);
}

}  // namespace veer
