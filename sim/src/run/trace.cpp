#include "run/trace.hpp"

#include <cmath>

#include <fmt/core.h>

#include "text/numbers.hpp"

namespace veer {

std::string trace_line(const Tick& tick, bool several_agents) {
  std::string line = R"({"t": )" + decimal_text(tick.time);
  if (several_agents) line += fmt::format(R"(, "agent": {})", tick.agent);
  line += fmt::format(R"(, "pose": [{}, {})", decimal_text(tick.position.x),
                      decimal_text(tick.position.y));
  if (tick.yaw) line += ", " + decimal_text(*tick.yaw);
  line += fmt::format(R"(], "status": "{}", "plan_cost": {})", name_of(tick.status),
                      std::isfinite(tick.plan_cost) ? decimal_text(tick.plan_cost) : "null");
  if (tick.reason != Reason::kNone) {
    line += fmt::format(R"(, "reason": "{}")", name_of(tick.reason));
  }
  if (!tick.state.empty()) line += fmt::format(R"(, "state": "{}")", tick.state);
  return line + "}\n";
}

}  // namespace veer
