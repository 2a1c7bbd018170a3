#pragma once

// Writes records to a sink: a std::string or a ByteRing, or for a payload alone a Checksum.

#include <optional>
#include <type_traits>

#include <veer/planners/navigator.hpp>
#include <veer/planners/pose_planner.hpp>

#include "recorder/format.hpp"

namespace veer::recording {

template <class Sink>
class Encoder {
 public:
  explicit Encoder(Sink& sink) : sink_(sink) {}

  template <class... Values>
  void operator()(const Values&... values) {
    (put(values), ...);
  }

  // A record whose payload is `values`.
  template <class... Values>
  void record(std::string_view tag, const Values&... values) {
    const std::uint64_t payload = begin(tag);
    (*this)(values...);
    end(payload);
  }
  // Returns what end() takes, once the payload is written.
  std::uint64_t begin(std::string_view tag) {
    (*this)(tag, std::uint32_t{0});
    return sink_.size();
  }
  void end(std::uint64_t payload) {
    const auto length = std::bit_cast<std::array<char, 4>>(
        little_endian(static_cast<std::uint32_t>(sink_.size() - payload)));
    sink_.replace(payload - length.size(), length.size(), length.data(), length.size());
  }

 private:
  template <class Items>
  static std::uint32_t count_of(const Items& items) {
    return static_cast<std::uint32_t>(items.size());
  }

  template <class Number>
  requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
  void put(Number value) {
    const auto bytes = std::bit_cast<std::array<char, sizeof value>>(little_endian(value));
    sink_.append(bytes.data(), bytes.size());
  }
  template <class Item>
  void put(std::span<const Item> items) {
    if constexpr (std::is_arithmetic_v<Item> && std::endian::native == std::endian::little) {
      sink_.append(reinterpret_cast<const char*>(items.data()), items.size_bytes());
    } else {
      for (const Item& item : items) put(item);
    }
  }
  void put(std::string_view text) { sink_.append(text.data(), text.size()); }
  void put(const std::optional<double>& value) { (*this)(value.has_value(), value.value_or(0.0)); }
  void put(Cell cell) { (*this)(std::int32_t{cell.x}, std::int32_t{cell.y}); }
  void put(Point point) { (*this)(point.x, point.y); }
  void put(Pose pose) { (*this)(pose.x, pose.y, pose.yaw); }
  void put(Velocity velocity) { (*this)(velocity.linear, velocity.angular); }
  void put(const DriveCommand& command) {
    (*this)(command.velocity(), command.status(), command.reason(), command.lateral_velocity(),
            command.steering_angle());
  }
  void put(const Waypoint& waypoint) {
    (*this)(waypoint.position, waypoint.heading, waypoint.wait, waypoint.tolerance);
  }
  void put(const Footprint& footprint) {
    (*this)(footprint.circumscribed_radius(), count_of(footprint.corners()), footprint.corners());
  }
  void put(const Grid& grid) {
    (*this)(Cell{grid.width(), grid.height()}, grid.frame().resolution(), grid.frame().origin(),
            grid.cells(), !grid.terrain().empty(), grid.terrain());
  }
  void put(const LaserScan& scan) {
    (*this)(scan.time, scan.angle_min, scan.angle_increment, scan.range_min, scan.range_max,
            scan.time_increment, scan.mount, count_of(scan.sensor), count_of(scan.ranges),
            scan.sensor, scan.ranges);
  }
  void put(const PointCloud& cloud) {
    const Mount& mount = cloud.mount;
    (*this)(cloud.time, mount.x, mount.y, mount.z, mount.roll, mount.pitch, mount.yaw,
            cloud.range_min, cloud.range_max, cloud.field_of_view,
            static_cast<std::uint32_t>(cloud.stride), count_of(cloud.sensor),
            count_of(cloud.points), cloud.sensor, cloud.points);
  }
  void put(const Track& track) {
    (*this)(track.id, track.position, track.velocity, track.radius, track.position_sigma,
            track.velocity_sigma, track.unseen_for);
  }
  void put(const Plan& plan) {
    (*this)(plan.status(), plan.reason(), plan.provisional(),
            std::int64_t{plan.exact_cost().units()}, plan.expansions(),
            count_of(plan.path().corners()), plan.path().corners());
  }
  void put(const PosePlan& plan) {
    const Trajectory& trajectory = plan.trajectory();
    (*this)(plan.status(), plan.reason(), plan.cost(), plan.bound(), plan.improvable(),
            plan.expansions(), count_of(trajectory.poses()), trajectory.poses(),
            trajectory.gears());
  }

  Sink& sink_;
};

}  // namespace veer::recording
