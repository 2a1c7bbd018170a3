#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <veer/fields/laser_map.hpp>

#include "fields/mapping/evidence.hpp"
#include "fields/mapping/free_area.hpp"
#include "fields/sensing/reader.hpp"

namespace veer::mapping {

// What a LaserMap is made of, with the calls that only the Navigator makes.
class Layers {
 public:
  Layers(const Grid& prior, const LaserMapOptions& options, const Footprint& body);

  bool integrate(const LaserScan& scan, Pose pose);
  // `to_map` takes the view's frame to the map's. Returns of movers clear, and mark nothing.
  void integrate(const sensing::View& view, Pose to_map);
  // Clears the ground that the robot covers, but for cells that the last view hit.
  void stand_at(Pose robot);

  void forget_obstacles();
  // Drops the marks that are older than `age`, and what scans said against the prior.
  void forget_before(double age);
  // Takes back the marks that `source` made within `reach` of `centre`.
  void retract(sensing::Source source, Point centre, double reach);
  // Applies a motion of the plane to the marks near `centre` that are younger than `age`.
  void carry(Pose motion, Point centre, double age);

  // Takes out of the grid each mark that is older than `age`, further than `reach` from `centre`
  // and not yet doubted. It is back when a beam next ends in it, or when it is recalled. With
  // `trust_scans`, so are the prior's walls within the clearing range. Returns how many there were.
  int doubt(double age, Point centre, double reach);
  void recall(Box box);
  // Lets every mark be doubted once more.
  void renew_doubt() { doubted_.wipe(grid_.bounds()); }

  void set_prior(const Grid& prior);
  void set_keep_out(const Grid* mask);
  void set_body(const Footprint& body) { body_ = body; }
  Offset grow(Box box);

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] std::span<const Point> returns() const { return returns_; }
  [[nodiscard]] const Footprint& body() const { return body_; }
  [[nodiscard]] const Evidence& evidence() const { return evidence_; }
  // The cells that the mask, or a prior that no scan has overruled, makes lethal.
  [[nodiscard]] const BitPlane& walls() const { return walls_; }
  [[nodiscard]] const BitPlane& hidden() const { return hidden_; }
  // In the map's frame.
  [[nodiscard]] Point place_of_mark(Cell cell) const {
    return cells_.to_world(mark_in_cells(cell));
  }
  // As they were given; the mask may be null.
  [[nodiscard]] const Grid& prior() const { return prior_; }
  [[nodiscard]] const Grid* keep_out() const { return mask_ ? &*mask_ : nullptr; }
  // Counts the calls of LaserMap::forget_obstacles().
  [[nodiscard]] std::uint32_t wipes() const { return wipes_; }

  // The prior and the mask are left out: restore into a map that has the same.
  void archive(Archive& archive);

 private:
  struct Carried {
    Point position;
    Evidence::Lifted lifted;
  };

  [[nodiscard]] Point mark_in_cells(Cell cell) const {
    const Mark& mark = evidence_.mark(cell);
    return {cell.x + (mark.x + 0.5) / 256, cell.y + (mark.y + 0.5) / 256};
  }
  [[nodiscard]] std::optional<Cell> cell_holding(Point in_cells) const;
  [[nodiscard]] Box box_around(Point centre, double reach) const;

  void aim_rays(const sensing::View& view, const Axes& to_cells, double longest);
  [[nodiscard]] double clear_of_walls(const sensing::Fan& fan, int beam) const;
  void mark_returns(const sensing::View& view, const Axes& to_cells);
  void clear_free_area(const sensing::View& view, const Axes& to_cells, Box window);
  [[nodiscard]] bool sees_through(const sensing::View& view, Point point, double height,
                                  double beyond) const;
  void miss(Cell cell);
  void erase(Cell cell);
  void publish(Cell cell);
  void redraw();

  LaserMapOptions options_;
  Footprint body_;
  // Both are kept as given too, since they may reach past the grid until it grows.
  Grid prior_;
  std::optional<Grid> mask_;
  std::vector<CellCost> prior_costs_;
  std::vector<CellCost> mask_costs_;
  Grid grid_;
  Axes cells_;
  Evidence evidence_;
  BitPlane walls_;
  BitPlane hidden_;
  BitPlane doubted_;
  std::uint32_t wipes_ = 0;
  std::vector<Point> returns_;

  // For scans that are given to the LaserMap itself.
  sensing::Reader reader_;
  sensing::View view_;

  // Scratch. A view counts once in a cell, and its hits outweigh its beams that pass through.
  BitPlane crossed_;
  BitPlane spared_;
  Box spared_box_;
  std::vector<Ray> rays_;
  std::vector<Carried> carried_;
};

Layers& layers_of(LaserMap& map);
const Layers& layers_of(const LaserMap& map);

}  // namespace veer::mapping
