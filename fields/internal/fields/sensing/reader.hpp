#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <veer/fields/footprint.hpp>
#include <veer/fields/laser_scan.hpp>
#include <veer/fields/point_cloud.hpp>
#include <veer/fields/sensor_options.hpp>

#include "fields/sensing/beam_filter.hpp"
#include "fields/sensing/view.hpp"

namespace veer::sensing {

// A cloud becomes this many beams.
inline constexpr std::size_t kCloudBeams = 360;

// Throws Error if a setting is out of range.
void check(const SensorOptions& options);

// Whether its time, mount and limits are numbers that make sense.
bool has_usable_geometry(const LaserScan& scan);
bool has_usable_geometry(const PointCloud& cloud);

// A copy of `footprint` to which others of up to 64 corners are assigned without allocating.
Footprint with_room_to_change(const Footprint& footprint);

// Turns one sensor's scans or clouds into views that have yet to be placed. It learns which beams
// end on the robot itself, and how far up and down a cloud's sensor sees.
class Reader {
 public:
  Reader(SensorOptions options, std::size_t max_beams, double cell_size);

  // Each needs usable geometry, and returns whether any beam says anything. `odometer` is how far
  // the robot has driven and turned in all, in metres and radians added up.
  bool read(const LaserScan& scan, const Footprint& body, double odometer, View& view);
  bool read(const PointCloud& cloud, const Footprint& body, View& view);
  // For another sensor.
  void forget();

  void archive(Archive& archive) { archive(noise_, habits_, columns_, cloud_mount_); }

 private:
  // What a beam has been reading.
  struct Habit {
    float gap = HUGE_VALF;    // The running mean distance of its returns from the outline.
    bool is_strut = false;    // It reads "too close" wherever the robot goes.
    double close_since = -1;  // The odometer when it began to read so.
  };

  void take_ranges(const LaserScan& scan, Fan& fan) const;
  void mask(Fan& fan) const;
  void find_struts(std::span<const float> ranges, double angle_step, double odometer);
  void classify(const Footprint& body, View& view);
  [[nodiscard]] Echo echo_near_body(double gap, Habit& habit) const;
  void bin_points(const PointCloud& cloud, const Footprint& body, View& view);
  void finish_columns(const PointCloud& cloud, View& view);

  SensorOptions options_;
  double cell_size_;
  BeamFilter filter_;
  double noise_ = 0;
  std::vector<Habit> habits_;
  std::vector<Column> columns_;
  Mount cloud_mount_;          // At which the columns' slopes were learnt.
  std::vector<float> counts_;  // Of the points that make up each column's return.
};

}  // namespace veer::sensing
