#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace veer::sensing {

// Averages the noise out of a scan's ranges.
//
// Close to the sensor a dozen beams end in each cell, and the shortest would decide it, so walls
// would grow by twice the noise. Each range is therefore averaged with its neighbours within a
// cell's width, if they lie on the same surface. The noise is estimated from the scan itself, so a
// clean scan passes unchanged.
class BeamFilter {
 public:
  explicit BeamFilter(std::size_t max_beams);

  // Returns the standard deviation of the noise, or 0 if there are too few returns to tell.
  double apply(std::span<float> ranges, double angle_step, double cell_size);

 private:
  float estimate_noise();
  [[nodiscard]] float mean_around(int beam, int reach, float tolerance) const;

  std::vector<float> raw_;
  std::vector<float> bends_;
};

// How many beams, `spacing` apart, end within `width` on each side of one, up to `most`.
inline int beams_within(double spacing, double width, int most) {
  return spacing * most <= width ? most : static_cast<int>(2 * width / spacing + 1) / 2;
}

}  // namespace veer::sensing
