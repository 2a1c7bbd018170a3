#pragma once

#include <string>
#include <vector>

namespace veer::bench {

struct Sample {
  double cells;
  double milliseconds;
};

struct Series {
  std::string name;
  std::vector<Sample> samples;
};

// Time against map size as SVG, on logarithmic axes.
std::string plot_time_against_size(const std::vector<Series>& lines);

}  // namespace veer::bench
