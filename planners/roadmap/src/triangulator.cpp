#include "triangulator.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>
#include <utility>

#include <geos_c.h>

namespace veer {
namespace {

struct DestroyGeometry {
  GEOSContextHandle_t context;

  void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy_r(context, geometry); }
};
using Geometry = std::unique_ptr<GEOSGeometry, DestroyGeometry>;

// Building a geometry from valid parts fails only for lack of memory.
template <class Value>
Value* allocated(Value* value) {
  if (value == nullptr) throw std::bad_alloc();
  return value;
}

Geometry make_ring(GEOSContextHandle_t context, const std::vector<Vertex>& ring) {
  const auto count = static_cast<unsigned>(ring.size());
  GEOSCoordSequence* const points = allocated(GEOSCoordSeq_create_r(context, count + 1, 2));
  for (unsigned i = 0; i <= count; ++i) {
    GEOSCoordSeq_setXY_r(context, points, i, ring[i % count].x, ring[i % count].y);
  }
  return {allocated(GEOSGeom_createLinearRing_r(context, points)), {context}};
}

Geometry make_polygon(GEOSContextHandle_t context, const Outline& outline) {
  std::vector<Geometry> owned;
  owned.reserve(outline.rings.size());
  for (const std::vector<Vertex>& ring : outline.rings) owned.push_back(make_ring(context, ring));
  std::vector<GEOSGeometry*> rings(owned.size());
  std::ranges::transform(owned, rings.begin(), [](Geometry& ring) { return ring.release(); });
  const auto holes = static_cast<unsigned>(rings.size() - 1);
  return {allocated(GEOSGeom_createPolygon_r(context, rings[0], rings.data() + 1, holes)),
          {context}};
}

Triangle read_triangle(GEOSContextHandle_t context, const GEOSGeometry* polygon) {
  const GEOSCoordSequence* const points =
      GEOSGeom_getCoordSeq_r(context, GEOSGetExteriorRing_r(context, polygon));
  Triangle triangle;
  for (unsigned i = 0; i < triangle.size(); ++i) {
    double x = 0;
    double y = 0;
    GEOSCoordSeq_getXY_r(context, points, i, &x, &y);
    triangle[i] = {static_cast<int>(x), static_cast<int>(y)};
  }
  if (leftness(triangle[0], triangle[1], triangle[2]) < 0) std::swap(triangle[1], triangle[2]);
  return triangle;
}

// Cuts the longer side, so that `first_beyond` is in the second part.
std::array<Box, 2> cut_box(Box box, Cell first_beyond) {
  std::array<Box, 2> parts{box, box};
  int Cell::*const axis = box.width() >= box.height() ? &Cell::x : &Cell::y;
  parts[0].max.*axis = first_beyond.*axis - 1;
  parts[1].min.*axis = first_beyond.*axis;
  return parts;
}

}  // namespace

Triangulator::Triangulator() : context_(allocated(GEOS_init_r()), GEOS_finish_r) {}

void Triangulator::cover(const StepCosts& steps, Box box, std::vector<Triangle>& triangles) const {
  const std::optional<Cell> pinch = find_pinch(steps, box);
  if (!pinch) {
    const std::size_t before = triangles.size();
    const auto succeeds = [&](const Outline& outline) { return triangulate(outline, triangles); };
    if (std::ranges::all_of(outlines_of(steps, box), succeeds)) return;
    triangles.resize(before);
    if (box.min == box.max) throw std::bad_alloc();
  }
  const Cell middle = box.min + Offset{box.width() / 2, box.height() / 2};
  for (const Box part : cut_box(box, pinch.value_or(middle))) cover(steps, part, triangles);
}

// GEOS can join holes wrongly when their corners line up, as they do on a grid. It then fails, or
// gives triangles that overlap, which their area shows.
bool Triangulator::triangulate(const Outline& outline, std::vector<Triangle>& triangles) const {
  GEOSContextHandle_t context = context_.get();
  const Geometry polygon = make_polygon(context, outline);
  const Geometry result(GEOSConstrainedDelaunayTriangulation_r(context, polygon.get()), {context});
  if (!result) return false;
  std::int64_t doubled_area = 0;
  for (int i = 0; i < GEOSGetNumGeometries_r(context, result.get()); ++i) {
    const Triangle triangle = read_triangle(context, GEOSGetGeometryN_r(context, result.get(), i));
    const std::int64_t size = leftness(triangle[0], triangle[1], triangle[2]);
    if (size > 0) triangles.push_back(triangle);
    doubled_area += size;
  }
  return doubled_area == std::int64_t{2} * outline.cells * Vertex::kPerCell * Vertex::kPerCell;
}

}  // namespace veer
