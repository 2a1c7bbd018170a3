#pragma once

#include <cstring>
#include <optional>
#include <type_traits>
#include <vector>

#include <veer/core/error.hpp>

#include "planners/recorder/reader.hpp"
#include "recorder/format.hpp"

namespace veer::recording {

// Takes values from a record's payload, as Encoder put them. Throws Error if it runs out.
class Decoder {
 public:
  explicit Decoder(std::string_view bytes) : rest_(bytes) {}

  template <class... Values>
  void operator()(Values&... values) {
    (get(values), ...);
  }
  template <class Value>
  Value take() {
    Value value{};
    get(value);
    return value;
  }
  // The memory grows with what is really there, whatever the count says.
  template <class Item>
  std::vector<Item> take_list() {
    std::vector<Item> items;
    for (auto count = take<std::uint32_t>(); count > 0; --count) items.push_back(take<Item>());
    return items;
  }
  std::string_view take_bytes(std::uint64_t count) {
    if (count > rest_.size()) throw Error("it is too short for what it should hold");
    const std::string_view bytes = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return bytes;
  }
  [[nodiscard]] std::size_t left() const { return rest_.size(); }

  Grid take_grid();
  Reading take_scan();
  Reading take_cloud();
  PlannerAnswer take_answer();
  PoseAnswer take_pose_answer();
  DriveCommand take_command();
  // A last number, which is 0 if the payload ends before it.
  double take_if_there() { return left() > 0 ? take<double>() : 0; }

 private:
  template <class Number>
  requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
  void get(Number& value) {
    std::memcpy(&value, take_bytes(sizeof value).data(), sizeof value);
    value = little_endian(value);
  }
  void get(bool& value) { value = take<std::uint8_t>() != 0; }
  void get(std::optional<double>& value) {
    const bool present = take<bool>();
    const auto number = take<double>();
    value = present ? std::optional(number) : std::nullopt;
  }
  void get(Cell& cell) { cell = {take<std::int32_t>(), take<std::int32_t>()}; }
  void get(Point& point) { (*this)(point.x, point.y); }
  void get(Pose& pose) { (*this)(pose.x, pose.y, pose.yaw); }
  void get(Velocity& velocity) { (*this)(velocity.linear, velocity.angular); }
  void get(Waypoint& waypoint) {
    (*this)(waypoint.position, waypoint.heading, waypoint.wait, waypoint.tolerance);
  }
  void get(Track& track) {
    (*this)(track.id, track.position, track.velocity, track.radius, track.position_sigma,
            track.velocity_sigma, track.unseen_for);
  }
  // The sensor's name, and then its numbers.
  std::vector<float> take_values(std::string_view& name);

  std::string_view rest_;
};

}  // namespace veer::recording
