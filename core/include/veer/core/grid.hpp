#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <veer/core/cell.hpp>
#include <veer/core/frame.hpp>

namespace veer {

/// The largest grid, in cells.
inline constexpr int kMaxGridSide = 65'535;
inline constexpr std::int64_t kMaxGridCells = std::int64_t{1} << 30;

/// A label for the ground in a cell. A CostModel gives each kind a weight.
using TerrainKind = std::uint8_t;

/// Counts a grid's changes. It only rises.
using Revision = std::uint64_t;

/// One write that altered a cell.
struct Change {
  Cell cell;
  CellCost before = kFree;
  CellCost after = kFree;
};

/// Settings for a Grid.
struct GridOptions {
  double resolution = 1;  ///< The side of a cell, in map units.
  Pose origin{};          ///< The outer corner of cell (0, 0), and the grid's yaw about it.
  CellCost fill = kFree;  ///< The cost that every cell starts with.
  /// How many changes a cursor may fall behind before it must rebuild. 0 chooses from the size.
  std::size_t journal_capacity = 0;
};

/// An occupancy grid that records its changes for ChangeCursors to read.
///
/// Any number of threads may read a grid while none writes it. A grid must outlive the cursors,
/// fields and planners that follow it, and stay at its address.
class Grid {
 public:
  /// Throws Error if a side is not in 1 to kMaxGridSide or the area passes kMaxGridCells.
  Grid(int width, int height, const GridOptions& options = {});
  Grid(const Grid&) = default;
  Grid(Grid&&) = default;
  /// Replaces the size, frame and every layer, and tells this grid's cursors to rebuild.
  /// Allocates nothing when the size and the layers in use stay the same.
  Grid& operator=(const Grid& other);
  ~Grid() = default;

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Box bounds() const { return {{0, 0}, {width_ - 1, height_ - 1}}; }
  [[nodiscard]] const Frame& frame() const { return frame_; }
  [[nodiscard]] Revision revision() const { return revision_; }
  [[nodiscard]] bool contains(Cell cell) const {
    return static_cast<unsigned>(cell.x) < static_cast<unsigned>(width_) &&
           static_cast<unsigned>(cell.y) < static_cast<unsigned>(height_);
  }
  /// Where `cell`, which must be inside, is in cells(): y × width + x.
  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(width_) +
           static_cast<std::size_t>(cell.x);
  }

  /// The cost of `cell`; kLethal outside the grid.
  [[nodiscard]] CellCost at(Cell cell) const {
    return contains(cell) ? cells_[index_of(cell)] : kLethal;
  }
  [[nodiscard]] std::span<const CellCost> cells() const { return cells_; }
  /// Row `y`, which must be inside.
  [[nodiscard]] std::span<const CellCost> row(int y) const {
    return cells().subspan(index_of({0, y}), static_cast<std::size_t>(width_));
  }

  /// Whether any cell costs from 1 to kMaxGraded.
  [[nodiscard]] bool has_graded_cells() const { return graded_cells_ > 0; }

  // Writes record only the cells that they alter, ignore cells outside and never allocate.

  void set(Cell cell, CellCost cost) {
    if (contains(cell)) write(cell, cells_[index_of(cell)], cost);
  }
  void fill(Box box, CellCost cost);
  /// Writes `costs` to `first` and the cells after it in its row.
  void set_row(Cell first, std::span<const CellCost> costs);

  /// Grows the grid to hold `box`, which may reach outside on any side, and returns how far the
  /// old cells' coordinates moved. Their world positions stay. Cursors are told to rebuild.
  /// Throws Error, and changes nothing, if the result would pass the size limits.
  Offset grow(Box box, CellCost fill = kUnknown);

  // Optional layers, laid out like cells(). Setting one tells cursors to rebuild; an empty vector
  // removes it, and any other wrong size throws Error. Growth fills them with zeros.

  [[nodiscard]] std::span<const TerrainKind> terrain() const { return terrain_; }
  void set_terrain(std::vector<TerrainKind> kinds);
  /// Heights in map units. They must be finite.
  [[nodiscard]] std::span<const float> altitude() const { return altitude_; }
  void set_altitude(std::vector<float> heights);

 private:
  friend class ChangeCursor;

  static int graded(CellCost cost) { return cost != kFree && cost <= kMaxGraded ? 1 : 0; }
  void write(Cell cell, CellCost& stored, CellCost cost) {
    const CellCost before = stored;
    if (before == cost) return;
    journal_[revision_++ & journal_mask_] = {cell, before, cost};
    graded_cells_ += graded(cost) - graded(before);
    stored = cost;
  }
  void outdate_cursors() { replaced_at_ = ++revision_; }

  int width_;
  int height_;
  Frame frame_;
  std::vector<CellCost> cells_;
  std::vector<TerrainKind> terrain_;
  std::vector<float> altitude_;
  std::vector<Change> journal_;
  Revision journal_mask_;
  Revision revision_ = 0;
  int graded_cells_;
  Revision replaced_at_ = 0;
};

}  // namespace veer
