#pragma once

#include <array>
#include <cstdint>

#include <veer/fields/inflation.hpp>
#include <veer/fields/laser_map.hpp>

#include "perception/grid_mirror.hpp"
#include "perception/near_field.hpp"
#include "perception/tracking.hpp"

namespace veer::navigation {

// The third stage: keeps what stays. The grid and its inflation are for the route, and the near
// field is for the controller and the guard.
class Mapping {
 public:
  struct Settings {
    LaserMapOptions marks;
    Footprint footprint;
    InflationOptions inflation;
    CellCost unknown_as;  // What the costmap takes an unknown cell for.
    double reach;         // The furthest that surroundings() looks.
    bool blind = false;   // The robot may drive without a sensor, so it must trust the prior.
  };
  Mapping(const Grid& prior, const Settings& settings);

  void map(const Sensed& sensed, const Tracking& tracking);
  // As of the last map(), and valid until the next call of either.
  Surroundings surroundings(Point centre, double reach);
  // Whether the ground has been seen free or driven on, and nothing is known to be on it.
  [[nodiscard]] bool is_known_free(Point point) const;

  // For when there is no route. Takes the marks that have been out of sight for a while out of the
  // costmap, so that the robot goes to look; the guard keeps them. A mark returns when it is seen
  // again or the robot comes near, and is then believed for a minute or more, so a real dead end
  // soon has no route again. Returns whether any were taken out.
  bool doubt();
  // Puts them back. For when the goal has ended or changed.
  void end_doubt();
  void set_footprint(const Footprint& footprint);
  // Replaces costmap() by another grid. Allocates.
  void set_inflation(const InflationOptions& options) {
    inflation_ = Inflation(obstacles_.grid(), options);
  }

  [[nodiscard]] LaserMap& laser_map() { return map_; }
  [[nodiscard]] const Grid& costmap() const { return inflation_.grid(); }

  void archive(Archive& archive);

 private:
  void follow_corrections(const Sensed& sensed);
  [[nodiscard]] double arms_length() const;

  LaserMap map_;
  mapping::Layers* layers_;
  GridMirror obstacles_;
  Inflation inflation_;
  NearField near_;
  bool blind_;
  double body_radius_;
  std::span<const Track> tracks_;

  double time_ = 0;
  Point position_;
  double driven_ = 0;                  // In this leg of the way.
  std::array<double, 2> leg_began_{};  // The last leg, and this one.
  Pose marked_with_;         // Where the odometry frame lay when the recent marks were placed.
  std::uint32_t wipes_ = 0;  // Of the map, that the near field has followed.
  int doubts_ = 0;           // Rounds of doubt since end_doubt().
  double doubted_at_ = 0;    // When the last began.
};

}  // namespace veer::navigation
