#pragma once

#include <cstddef>
#include <limits>
#include <memory>
#include <span>

#include <veer/core/grid.hpp>
#include <veer/fields/footprint.hpp>
#include <veer/fields/laser_scan.hpp>

namespace veer {

/// Settings for a LaserMap.
struct LaserMapOptions {
  double mark_range = 6;   ///< Returns further away, in metres, add no obstacle.
  double clear_range = 8;  ///< Beams clear cells out to this many metres.
  /// Seconds after its last return at which a sensed obstacle is dropped.
  double forget_after = std::numeric_limits<double>::infinity();
  // Log-odds of occupancy, in steps of 0.05 from −6 to 6. A cell is lethal while it is above 0.
  double hit = 0.85;    ///< Added, once a scan, to a cell in which a beam ends.
  double miss = -0.4;   ///< Added, once a scan, to a cell that beams only cross.
  double least = -1.2;  ///< The limits on the sum. Narrow ones follow changes quickly.
  double most = 3.5;
  std::size_t max_beams = 4096;  ///< A scan with more beams allocates, the first time.
  /// Whether beams that pass through a wall of the prior remove it. They never remove the mask.
  bool trust_scans = false;
};

/// A grid of obstacles: a prior map, a keep-out mask, and the evidence of laser scans.
///
/// Scans add obstacles, clear those that they added, and turn unknown cells free. They never erase
/// the mask, nor the prior's walls unless `trust_scans` is set. One thread at a time may use it.
class LaserMap {
 public:
  /// Copies `prior`; fill it with kUnknown to start from nothing. Returns from within `body` are
  /// the robot itself, and are ignored. Throws Error if an option is out of range.
  explicit LaserMap(const Grid& prior, const LaserMapOptions& options = {},
                    const Footprint& body = {});
  LaserMap(LaserMap&&) noexcept;
  LaserMap& operator=(LaserMap&&) noexcept;
  ~LaserMap();

  /// Adds a scan that was taken with the robot at `pose`, and drops obstacles that have expired.
  /// Returns false, and changes nothing, if no beam is valid or the geometry is not finite.
  /// All beams are cast from `pose`; a Navigator places each by its own time. Allocates nothing.
  bool integrate(const LaserScan& scan, Pose pose);
  /// Drops every sensed obstacle, as after a correction of the pose. Allocates nothing.
  void forget_obstacles();

  /// Replaces the prior's costs, and keeps the evidence. Only cells that differ raise changes.
  /// `prior` may have any frame; cells that it does not cover become unknown.
  void set_prior(const Grid& prior);
  /// Replaces the mask, which may have any frame. Its lethal cells become walls, its graded ones
  /// raise costs, and its free and unknown ones do nothing.
  void set_keep_out(const Grid& mask);
  /// Removes the mask.
  void clear_keep_out();
  /// As Grid::grow(): everything keeps its place in the world, and new cells are unknown.
  Offset grow(Box box);

  /// The result. Its address stays the same, also when this object is moved.
  [[nodiscard]] const Grid& grid() const;
  /// Where the last scan found something within `mark_range`, in the world, with noise filtered.
  [[nodiscard]] std::span<const Point> returns() const;

 private:
  friend struct LaserMapAccess;
  class Layers;
  std::unique_ptr<Layers> layers_;
};

}  // namespace veer
