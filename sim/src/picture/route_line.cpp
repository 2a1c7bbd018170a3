#include "picture/route_line.hpp"

#include <cmath>

#include "picture/scene.hpp"
#include "text/json.hpp"

namespace veer {

RouteLine route_line(const Plan& plan, const Frame& frame) {
  if (!plan.found() || plan.waypoints().empty()) {
    return {centres_of(plan.path().corners(), frame), plan.length(), plan.cost()};
  }
  RouteLine line{.corners = centres_of(plan.waypoints(), frame), .cost = plan.cost()};
  for (std::size_t i = 1; i < line.corners.size(); ++i) {
    line.length += std::hypot(line.corners[i].x - line.corners[i - 1].x,
                              line.corners[i].y - line.corners[i - 1].y);
  }
  // Where every step costs just its length, so does the line. Else only the steps have a cost.
  if (std::abs(plan.cost() - plan.length()) <= 1e-6 * plan.length()) line.cost = line.length;
  return line;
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
