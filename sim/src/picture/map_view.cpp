#include "picture/map_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "picture/palette.hpp"
#include "replay/ground.hpp"

namespace veer {
namespace {

constexpr int kMostPixelsACell = 48;
constexpr int kFewestPixelsForCellLines = 12;
constexpr double kFogDepth = 0.74;

Colour terrain_colour(TerrainKind kind, std::size_t rank) {
  return kind == 'W' ? palette::kWater : palette::kTerrains[rank % palette::kTerrains.size()];
}

// Which of the 256 values occur.
std::array<bool, 256> bytes_present(std::span<const std::uint8_t> layer) {
  std::array<bool, 256> present{};
  for (const std::uint8_t value : layer) present[value] = true;
  return present;
}

Colour in_fog(Colour colour, double depth = kFogDepth) {
  return colour.towards(palette::kFog, depth);
}

// Every second band of four steps is darker, which draws the contours.
Colour field_colour(Shade shade) {
  const Colour colour = palette::kLowField.towards(palette::kHighField, 1.0 * shade / kFineShades);
  return colour.towards(palette::kInk, shade / 4 % 2 == 1 ? 0.07 : 0);
}

}  // namespace

MapView::MapView(const Scene& scene) : scene_(&scene) {
  const Grid& grid = *scene.grid;
  const int longer = std::max(grid.width(), grid.height());
  block_cells_ = (longer + scene.most_map_pixels - 1) / scene.most_map_pixels;
  block_pixels_ = std::clamp(scene.most_map_pixels / longer, 1, kMostPixelsACell);
  terrains_ = terrains_of(grid);
  if (!grid.altitude().empty()) {
    lowest_ = std::ranges::min(grid.altitude());
    highest_ = std::ranges::max(grid.altitude());
  }
}

void MapView::place(int left, int top) {
  left_ = left;
  top_ = top;
}

Spot MapView::spot_of(Point point) const {
  const Frame& frame = scene_->grid->frame();
  const Pose origin = frame.origin();
  const double dx = (point.x - origin.x) / frame.resolution();
  const double dy = (point.y - origin.y) / frame.resolution();
  const double column = dx * std::cos(origin.yaw) + dy * std::sin(origin.yaw);
  double row = dy * std::cos(origin.yaw) - dx * std::sin(origin.yaw);
  if (scene_->y_axis == YAxis::kUp) row = scene_->grid->height() - row;
  return {left_ + column * pixels_a_cell(), top_ + row * pixels_a_cell()};
}

std::vector<Spot> MapView::spots_of(std::span<const Point> points) const {
  std::vector<Spot> spots(points.size());
  std::ranges::transform(points, spots.begin(), [&](Point point) { return spot_of(point); });
  return spots;
}

void MapView::explain(PictureLegend& legend) const {
  const auto costs = bytes_present(scene_->grid->cells());
  unsigned marks = 0;
  for (const std::uint8_t mark : scene_->marks) marks |= mark;
  const auto add_if = [&](bool shown, Colour colour, const std::string& label) {
    if (shown) legend.add(Symbol::kArea, colour, label);
  };
  add_if((marks & kUnseenMark) != 0 && scene_->descent.field.empty(), palette::kFloor, "seen");
  add_if((marks & kUnseenMark) != 0, in_fog(palette::kFloor), "not seen");
  add_if((marks & kGoalMark) != 0, palette::kGoalRegion, "goal region");
  add_if(costs[kLethal], palette::kWall, "wall");
  add_if((marks & kClosedMark) != 0, palette::kClosed, "closed");
  add_if((marks & kOpenedMark) != 0, palette::kOpened, "opened");
  add_if((marks & kMoverMark) != 0, palette::kMover, "mover");
  add_if((marks & kExpandedMark) != 0, palette::kExpanded, "expanded");
  add_if(costs[kUnknown], palette::kUnknownGround, "unknown");
  add_if(costs[kInscribed], palette::kTooNear, "too near");
  add_if(std::ranges::any_of(std::span(costs).subspan(1, kMaxGraded), std::identity()),
         palette::kFloor.towards(palette::kMargin, 0.7), "costly");
  add_if(!scene_->descent.field.empty(), palette::kLowField, "low potential");
  add_if(!scene_->descent.field.empty(), palette::kHighField, "high potential");
  add_if(highest_ > lowest_, palette::kHighGround, "high ground");
  for (std::size_t i = 0; i < terrains_.size(); ++i) {
    legend.add(Symbol::kArea, terrain_colour(terrains_[i], i), terrain_name(terrains_[i]));
  }
}

void MapView::draw(Canvas& canvas) const {
  canvas.rectangle(left_ - 1, top_ - 1, width() + 2, height() + 2, palette::kRule);
  const int size = block_pixels_;
  std::vector<Colour> colours;
  for (int row = 0; row < height() / size; ++row) {
    for (int column = 0; column < width() / size; ++column)
      colours.push_back(block_colour(column, row));
  }
  canvas.blocks(left_, top_, width() / size, colours, size);
  if (size < kFewestPixelsForCellLines) return;
  const auto rule = [&](double x, double y, int dx, int dy) {
    canvas.line(std::array{Spot{x, y}, Spot{x + dx, y + dy}}, 1, palette::kWall, 0.045);
  };
  for (int x = 0; x < width(); x += size) rule(left_ + x + 0.5, top_, 0, height());
  for (int y = 0; y < height(); y += size) rule(left_, top_ + y + 0.5, width(), 0);
}

// The darkest of the block's cells, so that a thin wall never vanishes.
Colour MapView::block_colour(int column, int row) const {
  const Grid& grid = *scene_->grid;
  const Cell first{column * block_cells_, row * block_cells_};
  const Box block{first, first + Offset{block_cells_ - 1, block_cells_ - 1}};
  const auto lightness = [](Colour colour) { return colour.red + colour.green + colour.blue; };
  Colour darkest = palette::kPaper;
  for_each_cell(block.clipped(grid.bounds()), [&](Cell cell) {
    if (scene_->y_axis == YAxis::kUp) cell.y = grid.height() - 1 - cell.y;
    darkest = std::ranges::min(darkest, cell_colour(grid.index_of(cell)), {}, lightness);
  });
  return darkest;
}

Colour MapView::cell_colour(std::size_t index) const {
  const CellCost cost = scene_->grid->cells()[index];
  const unsigned marks = scene_->marks.empty() ? 0 : scene_->marks[index];
  Colour colour = ground_colour(index);
  if (cost == kLethal) {
    colour = palette::kWall;
  } else if (cost == kInscribed) {
    colour = palette::kTooNear;
  } else if (cost == kUnknown) {
    colour = palette::kUnknownGround;
  } else if (cost != kFree) {
    colour = colour.towards(palette::kMargin, static_cast<double>(cost) / kMaxGraded);
  }
  if ((marks & kExpandedMark) != 0) colour = colour.towards(palette::kExpanded, 0.75);
  if ((marks & kOpenedMark) != 0) colour = palette::kOpened;
  if ((marks & kGoalMark) != 0 && cost < kInscribed) return palette::kGoalRegion;
  if ((marks & kClosedMark) != 0) colour = palette::kClosed;
  if ((marks & kMoverMark) != 0) colour = palette::kMover;
  if ((marks & kUnseenMark) == 0) return colour;
  // A potential is as real to the planner where it has not looked.
  return scene_->descent.field.empty() || cost == kLethal ? in_fog(colour)
                                                          : in_fog(colour, kFogDepth * 0.6);
}

Colour MapView::ground_colour(std::size_t index) const {
  const Grid& grid = *scene_->grid;
  const std::vector<Shade>& field = scene_->descent.field;
  Colour colour = field.empty() || field[index] == 0 ? palette::kFloor : field_colour(field[index]);
  if (!terrains_.empty()) {
    const auto rank = static_cast<std::size_t>(std::ranges::find(terrains_, grid.terrain()[index]) -
                                               terrains_.begin());
    if (rank < terrains_.size()) colour = terrain_colour(terrains_[rank], rank);
  }
  if (highest_ == lowest_) return colour;
  const double height = static_cast<double>(grid.altitude()[index]) - lowest_;
  return colour.towards(palette::kHighGround, height / (static_cast<double>(highest_) - lowest_));
}

}  // namespace veer
