// Flight recordings, as far as they are read: no Navigator is run.

#include <numeric>

#include "planners/recorder/reader.hpp"
#include "tests/fuzz/harness.hpp"

namespace veer::testing {

void fuzz(std::string_view bytes) {
  recording::Reader reader(bytes);
  while (const std::optional<recording::Entry> entry = reader.next()) {
    const auto* const step = std::get_if<recording::Step>(&*entry);
    if (step == nullptr) continue;
    // Reading through every view lets the sanitizer check it.
    volatile float sum = 0;
    for (const LaserScan& scan : step->state.scans)
      sum = std::reduce(scan.ranges.begin(), scan.ranges.end());
    for (const PointCloud& cloud : step->state.clouds)
      sum = std::reduce(cloud.points.begin(), cloud.points.end());
    std::ignore = sum;
  }
}

}  // namespace veer::testing
