#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "fields/sensing/view.hpp"

namespace veer::mapping {

// The still returns around the robot, where they were sensed and free of any grid.
//
// It holds the newest view of each sensor, and those of its earlier returns that the view neither
// replaces nor sees through: what is now hidden, behind the sensor or in its blind zone.
class NearPoints {
 public:
  struct Return {
    Point position;
    double seen_at = 0;
    float height = 0;
    sensing::SensorSet owner = 0;
    sensing::Source source = sensing::kNoSource;
    std::uint8_t strikes = 0;  // Against it, from views that saw through.
    // It may not be there: it is dropped as soon as its sensor looks that way again.
    bool provisional = false;
  };

  // Keeps what is within `reach` of the sensors, for `lifetime` seconds.
  NearPoints(double reach, double lifetime);

  void update(const sensing::View& view);
  // Adds a provisional return, after update().
  void suspect(Point position, const sensing::View& view);
  template <class Predicate>
  void drop(Predicate&& predicate) {
    std::erase_if(points_, predicate);
  }
  void clear() { points_.clear(); }

  [[nodiscard]] std::span<const Return> points() const { return points_; }
  static constexpr std::size_t kCapacity = 12'000;

  void archive(Archive& archive) { archive(points_); }

 private:
  void add_returns(const sensing::View& view);
  [[nodiscard]] static bool survives(Return& point, const sensing::View& view);
  // Returns whether the square of 2 cm that holds it was free for its sensor.
  bool claim(const Return& point);

  double reach_;
  double lifetime_;
  std::vector<Return> points_;
  std::vector<Return> before_;
  std::vector<std::uint32_t> claims_;  // A hash table with open addressing; 0 is empty.
};

}  // namespace veer::mapping
