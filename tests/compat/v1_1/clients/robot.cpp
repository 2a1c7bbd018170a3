#include <array>
#include <vector>

#include <veer/config/navigator.hpp>
#include <veer/config/recording.hpp>
#include <veer/planners/navigator.hpp>

#include "clients.hpp"

namespace client {
namespace {

veer::NavigatorOptions every_new_option() {
  veer::NavigatorOptions options;
  options.limits = {.speed = 1,
                    .jerk = 20,
                    .least_speed = 0,
                    .least_turn_rate = 0,
                    .base = veer::Base::kDifferential,
                    .lateral_speed = 0.3};
  options.mapping.trust_scans = true;
  options.sensors = {{.name = "lidar",
                      .timeout = 0.3,
                      .blind_range = 0.05,
                      .masked = {{.from = 3, .to = 3.1}},
                      .zero = veer::ZeroReading::kNoReturn},
                     {.name = "camera", .min_height = 0.05, .max_height = 1.5}};
  options.tracking = {.enabled = true,
                      .range = 10,
                      .person_radius = 0.3,
                      .max_radius = 0.7,
                      .min_speed = 0.2,
                      .settle_time = 1,
                      .coast_time = 2,
                      .max_tracks = 8};
  options.controller = "predictive";
  options.personal_space = 0.4;
  options.seed = 3;
  options.recorder = {.seconds = 2, .bytes = 8 << 20};
  return options;
}

veer::DriveCommand step(veer::Navigator& navigator, double time, veer::Pose pose,
                        veer::Velocity velocity) {
  const std::vector<float> ranges(90, 0);
  const std::array scans{veer::LaserScan{.time = time,
                                         .angle_min = -3.1,
                                         .angle_increment = 0.07,
                                         .range_max = 10,
                                         .ranges = ranges,
                                         .time_increment = 0,
                                         .sensor = "lidar"}};
  const std::array<float, 3> floor{1, 0, -0.5F};
  const std::array clouds{
      veer::PointCloud{.time = time,
                       .points = floor,
                       .stride = 3,
                       .mount = {.x = 0, .y = 0, .z = 0.5, .roll = 0, .pitch = 0, .yaw = 0},
                       .range_min = 0,
                       .range_max = 4,
                       .field_of_view = 1,
                       .sensor = "camera"}};
  const std::array tracks{veer::Track{.id = 7,
                                      .position = {1, 5.5},
                                      .velocity = {0, 0},
                                      .radius = 0.3,
                                      .position_sigma = 0.05,
                                      .velocity_sigma = 0.2,
                                      .unseen_for = 0}};
  return navigator.step({.time = time,
                         .pose = pose,
                         .velocity = velocity,
                         .scans = scans,
                         .clouds = clouds,
                         .odometry = pose,
                         .tracks = tracks,
                         .lateral_velocity = 0});
}

}  // namespace

void use_navigator(const std::filesystem::path& files, const std::filesystem::path& scratch) {
  const veer::NavigatorOptions loaded = veer::load_navigator_options(files / "fleet.yaml", 1);
  REQUIRE(loaded.limits.base == veer::Base::kOmni && loaded.controller == "pursuit");

  const veer::Grid floor(60, 60, {.resolution = 0.1});
  veer::Navigator navigator(floor, every_new_option());
  navigator.set_speed_zones(floor, {.base = 100, .multiplier = -1, .percent = true});
  navigator.clear_speed_zones();
  navigator.set_speed_limit(0.5);
  navigator.set_footprint(veer::Footprint::disc(0.25));
  const std::array<veer::Waypoint, 2> mission{
      {{.position = {2, 1}, .heading = 0, .wait = 0.5, .tolerance = 0.2}, {.position = {3, 1}}}};
  navigator.set_mission(mission);

  veer::Pose pose{1, 1, 0};
  veer::DriveCommand command;
  bool waited = false;
  for (int tick = 0; tick < 600 && command.status() != veer::DriveStatus::kArrived; ++tick) {
    command = step(navigator, tick * 0.05, pose, command.velocity());
    const auto [linear, angular] = command.velocity();
    REQUIRE(linear <= 0.5001 && command.lateral_velocity() == 0 && command.steering_angle() == 0);
    REQUIRE(command.reason() != veer::DriveReason::kSlowResponse);
    waited = waited || command.reason() == veer::DriveReason::kWaiting;
    pose = {pose.x + 0.05 * linear * std::cos(pose.yaw),
            pose.y + 0.05 * linear * std::sin(pose.yaw), pose.yaw + 0.05 * angular};
  }
  REQUIRE(waited && navigator.waypoints_reached() == 2 && navigator.trajectory().empty());
  REQUIRE(navigator.tracks().front().id == 7);
  const veer::DriveResponse response = navigator.response();
  REQUIRE(response.delay + response.lag + response.turn_lag == 0);
  REQUIRE(response.acceleration == 1 && response.angular_acceleration == 3);

  std::string bytes;
  navigator.copy_recording(bytes);
  veer::save_recording(bytes, scratch / "drive.veer");
  REQUIRE(std::filesystem::file_size(scratch / "drive.veer") == bytes.size());
}

}  // namespace client
