#include "run/trace.hpp"

#include "text/json.hpp"

namespace veer {

std::string trace_line(const Tick& tick, bool several_agents) {
  Json line{{"t", decimal_json(tick.time)}};
  if (several_agents) line["agent"] = tick.agent;
  line["pose"] = point_json(tick.position);
  if (tick.yaw) line["pose"].push_back(decimal_json(*tick.yaw));
  line["status"] = name_of(tick.status);
  line["plan_cost"] = decimal_json(tick.plan_cost);
  if (tick.reason != Reason::kNone) line["reason"] = name_of(tick.reason);
  if (tick.provisional) line["provisional"] = true;
  if (!tick.state.empty()) line["state"] = tick.state;
  if (const RobotTick* const robot = tick.robot) {
    const auto pair = [](Velocity velocity) {
      return point_json({velocity.linear, velocity.angular});
    };
    const DriveReason why = robot->command.reason();
    if (why != DriveReason::kNone) line["state_reason"] = name_of(why);
    line["command"] = pair(robot->command.velocity());
    line["velocity"] = pair(robot->velocity);
    if (robot->base == Base::kCar) line["steering"] = decimal_json(robot->command.steering_angle());
    if (robot->base == Base::kOmni) {
      line["lateral_command"] = decimal_json(robot->command.lateral_velocity());
      line["lateral_velocity"] = decimal_json(robot->lateral_velocity);
    }
  }
  return six_decimal_text(line) + '\n';
}

}  // namespace veer
