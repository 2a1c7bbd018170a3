#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <veer/fields/laser_scan.hpp>

namespace veer {

// Tidies a scan's ranges: readings out of range become NaN, and noise is averaged out.
//
// Close to the sensor a dozen beams end in each cell, and the shortest would decide it, so walls
// would grow by twice the noise. Each range is therefore averaged with its neighbours within a
// cell's width, if they lie on the same surface. The noise is estimated from the scan itself, so a
// clean scan passes unchanged.
class BeamFilter {
 public:
  explicit BeamFilter(std::size_t max_beams);

  // Valid until the next call.
  std::span<const float> apply(const LaserScan& scan, double cell_size);

 private:
  float estimate_noise();
  [[nodiscard]] float mean_around(int beam, int reach, float tolerance) const;

  std::vector<float> raw_;
  std::vector<float> bends_;
  std::vector<float> filtered_;
};

// How many beams on each side of one that is `range` long end within `width` of it, up to `most`.
int beams_within(const LaserScan& scan, double range, double width, int most);

}  // namespace veer
