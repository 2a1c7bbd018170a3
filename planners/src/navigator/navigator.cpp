#include <veer/core/error.hpp>
#include <veer/planners/navigator.hpp>

#include "navigator/pipeline.hpp"
#include "recorder/navigator_access.hpp"

namespace veer {

Navigator::Navigator(const Grid& map, const NavigatorOptions& options)
    : Navigator(map, options, [&](const Grid& grid, const PlannerOptions& planning) {
        return make_planner(options.planner, grid, planning);
      }) {}
Navigator::Navigator(const Grid& map, const NavigatorOptions& options,
                     const Registry::Factory& factory)
    : pipeline_(std::make_unique<Pipeline>(map, options, factory)) {
  if (options.recorder.seconds == 0) return;
  pipeline_->recorder = std::make_unique<recording::FlightRecorder>(*this, map, options);
  pipeline_->tap_planner(*pipeline_->recorder);
  mapping::listen_to(pipeline_->map(), *pipeline_->recorder);
}
Navigator::Navigator(Navigator&&) noexcept = default;
Navigator& Navigator::operator=(Navigator&&) noexcept = default;
Navigator::~Navigator() = default;

void Navigator::set_goal(Point goal) {
  const Waypoint only{goal};
  set_mission({&only, 1});
}

void Navigator::set_goal(Point goal, double heading) {
  const Waypoint only{goal, heading};
  set_mission({&only, 1});
}

void Navigator::set_mission(std::span<const Waypoint> waypoints) {
  for (const Waypoint& waypoint : waypoints) {
    if (!(waypoint.wait >= 0)) throw Error("a waypoint's wait must be 0 or more");
    if (!(waypoint.tolerance.value_or(1) > 0))
      throw Error("a waypoint's tolerance must be above 0");
  }
  pipeline_->set_mission(waypoints);
  if (pipeline_->recorder) pipeline_->recorder->on_mission(waypoints);
}

void Navigator::cancel() {
  pipeline_->finish(DriveStatus::kIdle);
  if (pipeline_->recorder) pipeline_->recorder->on_cancel();
}

void Navigator::set_speed_limit(double speed) {
  if (!(speed >= 0)) throw Error("a speed limit must be 0 or more");
  pipeline_->set_speed_limit(speed);
  if (pipeline_->recorder) pipeline_->recorder->on_speed_limit(speed);
}

void Navigator::set_speed_zones(const Grid& mask, const SpeedZoneOptions& options) {
  pipeline_->set_speed_zones(&mask, options);
  if (pipeline_->recorder) pipeline_->recorder->on_speed_zones(&mask, options);
}

void Navigator::clear_speed_zones() {
  pipeline_->set_speed_zones(nullptr, {});
  if (pipeline_->recorder) pipeline_->recorder->on_speed_zones(nullptr, {});
}

void Navigator::set_footprint(const Footprint& footprint) {
  pipeline_->set_footprint(footprint);
  if (pipeline_->recorder) pipeline_->recorder->on_footprint(footprint);
}

DriveCommand Navigator::step(const RobotState& state) {
  const DriveCommand command = pipeline_->step(state);
  if (pipeline_->recorder) pipeline_->recorder->on_step(*this, state, command);
  return command;
}

void Navigator::copy_recording(std::string& bytes) const {
  if (!pipeline_->recorder) throw Error("there is no recording; set the option recorder.seconds");
  pipeline_->recorder->copy_to(bytes);
}

LaserMap& Navigator::map() { return pipeline_->map(); }
const LaserMap& Navigator::map() const { return pipeline_->map(); }
const Grid& Navigator::costmap() const { return pipeline_->router().surface().grid(); }
std::span<const Point> Navigator::route() const { return pipeline_->router().route().points(); }
double Navigator::route_cost() const { return pipeline_->router().survey().cost; }
const Plan& Navigator::plan() const { return pipeline_->router().plan(); }
std::size_t Navigator::waypoints_reached() const { return pipeline_->itinerary().reached(); }
std::span<const Track> Navigator::tracks() const { return pipeline_->tracking().tracks(); }
std::span<const Pose> Navigator::trajectory() const { return pipeline_->pilot().trajectory(); }
DriveResponse Navigator::response() const { return pipeline_->vehicle().response(); }
std::span<const std::string> Navigator::warnings() const { return pipeline_->warnings(); }
Navigator::Statistics Navigator::statistics() const { return pipeline_->router().statistics(); }

void NavigatorAccess::archive(Navigator& navigator, Archive& archive) {
  navigator.pipeline_->archive(archive);
}

void NavigatorAccess::tap_planner(Navigator& navigator, navigation::PlanTap& tap) {
  navigator.pipeline_->tap_planner(tap);
}

}  // namespace veer
