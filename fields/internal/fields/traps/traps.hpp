#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <veer/core/step_costs.hpp>

#include "core/cell_array.hpp"
#include "fields/traps/row_hull.hpp"

namespace veer {

// The concave pockets of obstacles: open cells inside an obstacle's convex hull.
//
// A hull is left unmarked if it holds the start or the goal, or if a pocket meets another obstacle
// or the map's edge at its mouth, since the only way past may then lead through it. Any cell that
// opens or closes can reshape a hull, so all are then found again.
class Traps {
 public:
  // `steps` must outlive this. With `preallocate`, nothing allocates until the grid's size changes.
  Traps(const StepCosts& steps, bool preallocate);

  // After the grid was replaced.
  void reset();
  void apply(std::span<const Change> changes);

  // Call advance() until ready(). It returns about how many cells it looked at.
  [[nodiscard]] bool ready() const { return stage_ == Stage::kReady; }
  int advance();

  // These two need ready().
  void spare(Cell start, Cell goal);
  [[nodiscard]] bool marked(Cell cell) const;

 private:
  enum class Stage : std::uint8_t { kWiping, kSeeking, kFlooding, kChecking, kPainting, kReady };

  struct Hull {
    int top = 0;
    int height = 0;
    std::size_t first_row = 0;  // In rows_.
  };
  struct Mark {
    std::uint16_t hulls : 15;  // How many cover the cell.
    std::uint16_t flooded : 1;
  };

  Mark& mark(Cell cell) { return marks_[steps_->grid().index_of(cell)]; }
  [[nodiscard]] RowSpan row_of(const Hull& hull, int y) const;
  [[nodiscard]] bool holds(const Hull& hull, Cell cell) const;
  void start_over();
  int wipe_row();
  int seek_obstacle();
  int flood_obstacle();
  void add_to_obstacle(Cell cell);
  int check_row();
  void discard_hull();
  int paint_row();

  const StepCosts* steps_;
  bool preallocate_;
  CellArray<Mark> marks_;
  std::vector<RowSpan> rows_;
  std::vector<Hull> hulls_;  // The last is the one being worked on, until ready().
  std::vector<Hull> spared_;

  Stage stage_ = Stage::kWiping;
  Cell sought_;  // Every obstacle that begins before this cell is done.
  int row_ = 0;
  bool has_pocket_ = false;
  std::vector<Cell> flood_;
  std::vector<Cell> chain_;
};

}  // namespace veer
