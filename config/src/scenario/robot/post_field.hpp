#pragma once

#include <cstdint>
#include <vector>

#include <veer/core/frame.hpp>

namespace veer {

// A pen of touching posts that is open towards +y, with clumps of posts in its far part. Metres.
struct PostField {
  Point min;
  Point max;
  double clutter_from = 0;  // The y at which the clumps begin.
  double density = 0.25;    // Roughly the share of that part which they cover.
  double passage = 0.75;    // The width of a winding way through that is kept open.
};

std::vector<Point> generate_posts(const PostField& field, double radius, std::uint64_t seed);

}  // namespace veer
