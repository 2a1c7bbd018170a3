#pragma once

#include <string>

#include <veer/planners/planner.hpp>

namespace veer {

// A planner that does not take this kind of request or map was the wrong choice, so its answer is
// bad input and not a result. Throws Error with the cause, or Interrupted if `plan` was cancelled.
void throw_if_refused(const std::string& name, const Planner& planner, const Request& request,
                      const Plan& plan);

}  // namespace veer
