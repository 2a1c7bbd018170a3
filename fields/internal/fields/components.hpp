#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <veer/core/step_costs.hpp>

#include "core/cell_array.hpp"

namespace veer {

// Which cells are known to be cut off from each other.
//
// Cells are in classes, and no step joins two classes. At first there is one class. A probe floods
// from two cells in turn, and a flood that runs dry splits its cells off, so the work is in
// proportion to the smaller side. Blocking a cell leaves the classes true, and opening one merges
// those around it. A diagonal needs both cells beside it open, so four neighbours are enough.
class Components {
 public:
  // `steps` must outlive this.
  explicit Components(const StepCosts& steps);

  // After the grid was replaced.
  void reset();
  void apply(std::span<const Change> changes);

  // True if there is certainly no route between these open cells.
  [[nodiscard]] bool separated(Cell a, Cell b) const {
    return any_split_ && class_of(label(a)) != class_of(label(b));
  }

  // Begins to find out whether two open cells of one class are joined.
  void begin_probe(Cell a, Cell b);
  [[nodiscard]] bool probing() const { return probing_; }
  // Floods a run of cells on one side or the other, and returns how many that was.
  int advance_probe();

 private:
  using Label = std::uint16_t;

  // Runs still to fill, oldest first, so that the ring holds only the flood's edge.
  struct Flood {
    std::vector<Cell> seeds;
    std::size_t first = 0;
    std::size_t last = 0;
    std::int64_t filled = 0;
    Label label = 0;
  };

  [[nodiscard]] Label label(Cell cell) const { return labels_[steps_->grid().index_of(cell)]; }
  [[nodiscard]] Label class_of(Label label) const;
  void merge_around(Cell cell);
  int fill_run(Flood& flood, Cell seed);
  void seed_row(Flood& flood, Cell first, int last_x);

  const StepCosts* steps_;
  CellArray<Label> labels_;
  std::vector<Label> parents_;
  std::array<Flood, 2> floods_;
  bool any_split_ = false;
  bool probing_ = false;
};

}  // namespace veer
