#pragma once

#include "picture/legend.hpp"
#include "picture/scene.hpp"

namespace veer {

// A scene's cells, scaled to fit a picture. Each cell takes a whole number of pixels or, on a large
// map, each pixel a whole number of cells. The scene must outlive it.
class MapView {
 public:
  explicit MapView(const Scene& scene);

  [[nodiscard]] int width() const { return blocks_in(scene_->grid->width()) * block_pixels_; }
  [[nodiscard]] int height() const { return blocks_in(scene_->grid->height()) * block_pixels_; }
  [[nodiscard]] double pixels_a_cell() const {
    return static_cast<double>(block_pixels_) / block_cells_;
  }

  // Puts its top left corner at this pixel.
  void place(int left, int top);
  [[nodiscard]] Spot spot_of(Point point) const;
  [[nodiscard]] std::vector<Spot> spots_of(std::span<const Point> points) const;
  [[nodiscard]] double pixels_in(double length) const {
    return length / scene_->grid->frame().resolution() * pixels_a_cell();
  }
  void clip(Canvas& canvas) const { canvas.clip(left_, top_, width(), height()); }

  // Adds the kinds of cell that occur.
  void explain(PictureLegend& legend) const;
  void draw(Canvas& canvas) const;

 private:
  [[nodiscard]] int blocks_in(int cells) const { return (cells + block_cells_ - 1) / block_cells_; }
  [[nodiscard]] Colour block_colour(int column, int row) const;
  [[nodiscard]] Colour cell_colour(std::size_t index) const;
  [[nodiscard]] Colour ground_colour(std::size_t index) const;

  const Scene* scene_;
  int block_cells_;
  int block_pixels_;
  int left_ = 0;
  int top_ = 0;
  std::vector<TerrainKind> terrains_;  // Those that get a colour, in order.
  float lowest_ = 0;
  float highest_ = 0;
};

}  // namespace veer
