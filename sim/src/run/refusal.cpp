#include "run/refusal.hpp"

#include <veer/core/error.hpp>

#include "run/interrupted.hpp"

namespace veer {

void throw_if_refused(const std::string& name, const Planner& planner, const Request& request,
                      const Plan& plan) {
  if (plan.status() == Status::kCancelled) throw Interrupted();
  if (plan.reason() != Reason::kUnsupported) return;
  const char* cause = "it does not take this kind of request";
  if (!request.other_goals.empty() && !planner.traits().several_goals) {
    cause = "it takes only one goal";
  } else if (!planner.traits().graded) {
    cause = "it cannot weigh the map's graded cells; set costs.weight to 0 or choose another";
  }
  throw Error("planner '" + name + "' refuses: " + cause);
}

}  // namespace veer
