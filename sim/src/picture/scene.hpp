#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <veer/config/map.hpp>
#include <veer/core/path.hpp>

#include "picture/legend.hpp"
#include "replay/packing.hpp"
#include "replay/robot_view.hpp"

namespace veer {

// Where one agent went, or one planner would go. Points are in map coordinates.
struct TravelLine {
  std::string label;  // For the legend. Tracks with one label are listed once.
  std::vector<Point> points{};
  std::vector<Point> replans{};
  std::vector<std::vector<Point>> dropped_routes{};  // What it meant to do before a replan.
  std::vector<Point> route{};                        // What it means to do next.
};

// What a picture says about a cell beyond its cost. Each is one bit.
enum CellMark : std::uint8_t {
  kUnseenMark = 1,
  kClosedMark = 2,  // An event blocked it.
  kOpenedMark = 4,  // An event cleared it.
  kMoverMark = 8,
  kExpandedMark = 16,
  kGoalMark = 32  // Part of a goal region.
};

// The robots, and what is around them that the map does not hold, at one time.
struct RobotMoment {
  std::optional<double> time{};  // For the legend.
  std::vector<RobotView> robots{};
  std::vector<Walker> movers{};
  std::vector<std::vector<Point>> low_obstacles{};
  std::optional<Point> touch{};
  std::vector<std::vector<Point>> swept{};  // Outlines of a body along a route.

  // Takes in a robot's tick.
  void show(const Tick& tick, std::size_t most_returns);
};

// What `potential_field` did.
struct DescentScene {
  std::vector<Shade> field{};  // From potential_shade(), laid out like the grid's cells; or empty.
  std::vector<Point> minima{};
  std::vector<std::vector<Point>> escapes{};
  std::vector<std::vector<Point>> failed_walks{};
};

struct Scene {
  std::string title;
  std::string caption{};
  const Grid* grid = nullptr;
  YAxis y_axis = YAxis::kDown;
  std::vector<std::uint8_t> marks{};  // CellMarks, laid out like the grid's cells; or empty.
  std::vector<TravelLine> tracks{};
  std::vector<Point> goals{};
  RobotMoment moment{};
  DescentScene descent{};
  int most_map_pixels = 1320;  // Along its longer side.
};

// The centres of `cells`, such as a path's corners.
std::vector<Point> centres_of(std::span<const Cell> cells, const Frame& frame);

// The map with the tracks on it, under a heading and over a legend of just what it shows. It is
// at most about 1,500 pixels a side, whatever the size of the map.
Canvas draw_scene(const Scene& scene);

// For several scenes under one legend: explain each, and then draw each.
void explain_scene(const Scene& scene, PictureLegend& legend);
Canvas draw_scene(const Scene& scene, const PictureLegend& legend);

}  // namespace veer
