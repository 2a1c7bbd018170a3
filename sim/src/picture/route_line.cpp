#include "picture/route_line.hpp"

#include "picture/scene.hpp"
#include "text/json.hpp"

namespace veer {

RouteLine route_line(const Plan& plan, const Frame& frame) {
  const auto corners = plan.waypoints().empty() ? plan.path().corners() : plan.waypoints();
  return {centres_of(corners, frame), plan.line_length(), plan.line_cost()};
}

Json to_json(const Plan& plan, const Frame& frame) {
  const RouteLine line = route_line(plan, frame);
  Json path = Json::array();
  for (const Point point :
       plan.waypoints().empty() ? centres_of(plan.path().cells(), frame) : line.corners) {
    path.push_back(point_json(point));
  }
  Json broken = Json::array();
  for (const Resource limit : plan.broken_limits()) broken.push_back(name_of(limit));
  return Json::object({{"status", name_of(plan.status())},
                       {"reason", plan.found() ? Json() : Json(name_of(plan.reason()))},
                       {"cost", line.cost},
                       {"length", plan.found() ? Json(line.length) : Json()},
                       {"expansions", plan.expansions()},
                       {"broken_limits", broken},
                       {"path", std::move(path)}});
}

}  // namespace veer
