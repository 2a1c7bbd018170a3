#pragma once

#include <memory>
#include <vector>

#include <veer/core/step_costs.hpp>

#include "outline.hpp"

struct GEOSContextHandle_HS;

namespace veer {

// Constrained Delaunay triangulation of free space. The only part that knows GEOS.
class Triangulator {
 public:
  Triangulator();

  // Appends triangles that cover the open cells of `box` exactly. A box whose free space is not a
  // valid polygon, or that GEOS fails on, is cut in two, so edges may meet others in their middle.
  void cover(const StepCosts& steps, Box box, std::vector<Triangle>& triangles) const;

 private:
  bool triangulate(const Outline& outline, std::vector<Triangle>& triangles) const;

  std::unique_ptr<GEOSContextHandle_HS, void (*)(GEOSContextHandle_HS*)> context_;
};

}  // namespace veer
