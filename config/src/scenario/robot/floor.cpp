#include <veer/core/error.hpp>

#include "core/plane.hpp"
#include "records/posts.hpp"
#include "scenario/robot/post_field.hpp"
#include "scenario/robot/sections.hpp"

namespace veer {
namespace {

std::vector<Point> read_post_field(const YamlValue& value, double radius, std::uint64_t seed) {
  constexpr double kMostPlaces = 1e6;
  const Section section(value, {"pen", "clutter_from", "density", "passage", "seed"});
  const Extent pen = read_extent(section.require("pen"));
  const Point size = pen.max - pen.min;
  if (size.x * size.y / (4 * radius * radius) > kMostPlaces ||
      std::max(size.x, size.y) / (2 * radius) > kMaxGridSide) {
    value.fail("has room for too many posts; make the pen smaller or the posts larger");
  }
  PostField field{pen.min, pen.max, (pen.min.y + pen.max.y) / 2};
  section.read("clutter_from", field.clutter_from, {pen.min.y, pen.max.y});
  section.read("density", field.density, kZeroToOne);
  section.read("passage", field.passage, {0, size.x});
  if (const auto own = section.find("seed")) seed = own->seed();
  return generate_posts(field, radius, seed);
}

// Every cell that a post may reach into, so that a prior map is on the safe side.
void draw_discs(Discs& discs, Grid& grid) {
  const Frame& frame = grid.frame();
  const Axes cells(frame);
  discs.drawn.assign(grid.cells().size(), 0);
  for (const Point post : discs.centres) {
    const Point centre = cells.to_local(post);
    for_each_cell(cells_around(frame, post, discs.radius).clipped(grid.bounds()), [&](Cell cell) {
      const Point nearest{std::clamp<double>(centre.x, cell.x, cell.x + 1),
                          std::clamp<double>(centre.y, cell.y, cell.y + 1)};
      const bool reaches = norm(nearest - centre) * frame.resolution() < discs.radius * (1 - 1e-6);
      if (!reaches || grid.at(cell) == kLethal) return;
      grid.set(cell, kLethal);
      discs.drawn[grid.index_of(cell)] = 1;
    });
  }
}

}  // namespace

Extent read_extent(const YamlValue& value) {
  const std::vector<double> box = value.numbers(4, 4, "a box, [x0, y0, x1, y1]");
  if (box[2] <= box[0] || box[3] <= box[1]) value.fail("needs x0 < x1 and y0 < y1");
  return {{box[0], box[1]}, {box[2], box[3]}};
}

Map read_floor(const Section& world) {
  const YamlValue bounds = world.require("bounds");
  const Extent extent = read_extent(bounds);
  double resolution = 0.05;
  world.read("resolution", resolution, kResolutions);
  const auto cells_in = [resolution](double length) {
    return static_cast<int>(std::clamp(std::ceil(length / resolution - 1e-6), 1.0, 1e9));
  };
  try {
    return {Grid(cells_in(extent.max.x - extent.min.x), cells_in(extent.max.y - extent.min.y),
                 {.resolution = resolution, .origin = {extent.min.x, extent.min.y}})};
  } catch (const Error& error) {
    bounds.fail(std::string("is too large for the resolution: ") + error.what());
  }
}

Discs read_discs(const YamlValue& value, std::uint64_t seed, Grid& grid,
                 std::vector<std::filesystem::path>& inputs) {
  const Section section(value, {"file", "at", "field", "radius"});
  Discs discs{.radius = section.require("radius").number({1e-4, 1000 * grid.frame().resolution()})};
  const std::string_view source = section.one_of({"file", "at", "field"});
  if (source.empty()) value.fail("needs one of the keys 'file', 'at' and 'field'");
  const YamlValue given = section.require(source);
  if (source == "file") {
    discs.centres = load_posts(inputs.emplace_back(given.file()));
  } else if (source == "field") {
    discs.centres = read_post_field(given, discs.radius, seed);
  } else {
    for (const YamlValue& centre : given.list()) discs.centres.push_back(centre.point());
  }
  draw_discs(discs, grid);
  return discs;
}

LowObstacle read_low_obstacle(const YamlValue& value) {
  const Section section(value, {"box", "height"});
  LowObstacle low{read_extent(section.require("box"))};
  section.read("height", low.height, kRobotSizes);
  return low;
}

}  // namespace veer
