#include <algorithm>
#include <string>
#include <vector>

#include <fmt/format.h>

#include <veer/core/error.hpp>

#include "config/io/output.hpp"
#include "picture/scene.hpp"
#include "tests/gallery/gallery.hpp"

namespace veer::gallery {
namespace {

constexpr Cell kGalleryStart{4, 24};
constexpr Cell kGalleryGoal{91, 21};
constexpr Box kClosingDoor{{62, 8}, {62, 11}};

// A U and some pillars in a hall, then four rooms.
Grid gallery_map() {
  Grid grid(96, 48, {.fill = kLethal});
  grid.fill(grid.bounds().padded(-1), kFree);
  const std::vector<Box> walls{{{16, 15}, {32, 15}}, {{32, 15}, {32, 34}}, {{16, 34}, {32, 34}},
                               {{42, 6}, {45, 9}},   {{46, 19}, {50, 27}}, {{40, 38}, {43, 41}},
                               {{62, 0}, {62, 47}},  {{62, 27}, {95, 27}}, {{79, 0}, {79, 47}}};
  const std::vector<Box> doors{kClosingDoor,         {{62, 36}, {62, 39}}, {{79, 13}, {79, 16}},
                               {{79, 38}, {79, 41}}, {{68, 27}, {71, 27}}, {{85, 27}, {88, 27}}};
  for (const Box wall : walls) grid.fill(wall, kLethal);
  for (const Box door : doors) grid.fill(door, kFree);
  return grid;
}

// Planning before the door closes as well shows what each makes of its earlier work.
Plan plan_around_the_door(const Registry::Entry& entry) {
  Grid grid = gallery_map();
  const auto planner = entry.factory(grid, {});
  Plan plan;
  planner->plan({kGalleryStart, kGalleryGoal}, plan);
  grid.fill(kClosingDoor, kLethal);
  planner->plan({kGalleryStart, kGalleryGoal}, plan);
  if (!plan.found()) throw Error(entry.name + " found no route");
  return plan;
}

// Planners that take the same route share a track.
std::vector<TravelLine> tracks_of(const Registry& registry, const Frame& frame) {
  std::vector<TravelLine> tracks;
  std::vector<Path> routes;
  for (const Registry::Entry& entry : registry.entries()) {
    const Plan plan = plan_around_the_door(entry);
    if (const auto same = std::ranges::find(routes, plan.path()); same != routes.end()) {
      tracks[same - routes.begin()].label += ", " + entry.name;
      continue;
    }
    routes.push_back(plan.path());
    const auto corners = plan.waypoints().empty() ? plan.path().corners() : plan.waypoints();
    tracks.push_back({.label = fmt::format("{:.1f} {}", plan.cost(), entry.name),
                      .points = centres_of(corners, frame)});
  }
  return tracks;
}

}  // namespace

void draw_routes(const Registry& registry, const std::filesystem::path& picture) {
  Grid grid = gallery_map();
  grid.fill(kClosingDoor, kLethal);
  Scene scene{.title = fmt::format("{} planners on one map", registry.entries().size()),
              .caption = "Each planned, saw a door close and planned again. Numbers are costs.",
              .grid = &grid,
              .marks = std::vector<std::uint8_t>(grid.cells().size()),
              .goals = {grid.frame().centre_of(kGalleryGoal)}};
  for_each_cell(kClosingDoor, [&](Cell cell) { scene.marks[grid.index_of(cell)] = kClosedMark; });
  scene.tracks = tracks_of(registry, grid.frame());
  write_file(picture, draw_scene(scene).png());
}

}  // namespace veer::gallery
