#include <bit>
#include <cmath>
#include <cstring>
#include <string>
#include <utility>

#include <veer/core/error.hpp>
#include <veer/core/grid.hpp>

namespace veer {
namespace {

std::size_t checked_area(std::int64_t width, std::int64_t height) {
  if (width < 1 || height < 1 || width > kMaxGridSide || height > kMaxGridSide ||
      width * height > kMaxGridCells) {
    throw Error("a grid cannot be " + std::to_string(width) + " × " + std::to_string(height) +
                ": each side must be 1 to 65535 cells, and the whole at most 2^30");
  }
  return static_cast<std::size_t>(width * height);
}

// Past about an eighth of the map, reading the grid afresh is cheaper than replaying changes.
std::size_t journal_size(std::size_t requested, std::size_t cells) {
  if (requested > static_cast<std::size_t>(kMaxGridCells)) {
    throw Error("a grid's journal_capacity must be at most 2^30");
  }
  return std::bit_ceil(requested != 0 ? requested
                                      : std::clamp<std::size_t>(cells / 8, 1U << 12, 1U << 18));
}

void check_layer_size(const char* layer, std::size_t size, std::size_t cells) {
  if (size == 0 || size == cells) return;
  throw Error(std::string("the ") + layer + " layer has " + std::to_string(size) +
              " values, but the grid has " + std::to_string(cells) + " cells");
}

// `layer`, which covers `old_box`, laid on a larger one that covers `new_box`.
template <class Value>
std::vector<Value> widened(const std::vector<Value>& layer, Box old_box, Box new_box, Value fill) {
  if (layer.empty()) return {};
  const std::ptrdiff_t old_width = old_box.width();
  const std::ptrdiff_t new_width = new_box.width();
  std::vector<Value> result(static_cast<std::size_t>(new_width * new_box.height()), fill);
  const Offset shift = old_box.min - new_box.min;
  for (int y = 0; y < old_box.height(); ++y) {
    std::copy_n(layer.begin() + y * old_width, old_width,
                result.begin() + (y + shift.dy) * new_width + shift.dx);
  }
  return result;
}

}  // namespace

Grid::Grid(int width, int height, const GridOptions& options)
    : width_(width),
      height_(height),
      frame_(options.resolution, options.origin),
      cells_(checked_area(width, height), options.fill),
      journal_(journal_size(options.journal_capacity, cells_.size())),
      journal_mask_(journal_.size() - 1),
      graded_cells_(graded(options.fill) * width * height) {}

Grid& Grid::operator=(const Grid& other) {
  if (this == &other) return *this;
  // Every allocation comes first, so a failed one leaves the grid as it was.
  cells_.reserve(other.cells_.size());
  terrain_.reserve(other.terrain_.size());
  altitude_.reserve(other.altitude_.size());
  if (other.cells_.size() != cells_.size() || journal_.empty()) {
    journal_.resize(std::max(journal_.size(), other.journal_.size()));
    journal_mask_ = journal_.size() - 1;
  }
  width_ = other.width_;
  height_ = other.height_;
  frame_ = other.frame_;
  cells_ = other.cells_;
  terrain_ = other.terrain_;
  altitude_ = other.altitude_;
  graded_cells_ = other.graded_cells_;
  outdate_cursors();
  return *this;
}

void Grid::fill(Box box, CellCost cost) {
  for_each_cell(box.clipped(bounds()),
                [&](Cell cell) { write(cell, cells_[index_of(cell)], cost); });
}

void Grid::set_row(Cell first, std::span<const CellCost> costs) {
  if (first.y < 0 || first.y >= height_) return;
  const std::int64_t end = std::min<std::int64_t>(width_, first.x + std::ssize(costs));
  CellCost* const stored = &cells_[index_of({0, first.y})];
  // Most of a row is usually unchanged, so it is compared a word at a time.
  constexpr int kWord = 8;
  for (std::int64_t x = std::max(first.x, 0); x < end; x += kWord) {
    const CellCost* const given = &costs[static_cast<std::size_t>(x - first.x)];
    if (end - x >= kWord && std::memcmp(stored + x, given, kWord) == 0) continue;
    for (int i = 0; i < std::min<std::int64_t>(kWord, end - x); ++i) {
      write({static_cast<int>(x) + i, first.y}, stored[x + i], given[i]);
    }
  }
}

Offset Grid::grow(Box box, CellCost fill) {
  if (box.empty()) return {};
  const Box whole = bounds().including(box.min).including(box.max);
  if (whole == bounds()) return {};
  checked_area(std::int64_t{whole.max.x} - whole.min.x + 1,
               std::int64_t{whole.max.y} - whole.min.y + 1);
  auto cells = widened(cells_, bounds(), whole, fill);
  auto terrain = widened(terrain_, bounds(), whole, TerrainKind{0});
  auto altitude = widened(altitude_, bounds(), whole, 0.0F);
  frame_ = frame_.starting_at(whole.min);
  graded_cells_ += graded(fill) * static_cast<int>(cells.size() - cells_.size());
  cells_ = std::move(cells);
  terrain_ = std::move(terrain);
  altitude_ = std::move(altitude);
  width_ = whole.width();
  height_ = whole.height();
  outdate_cursors();
  return Cell{0, 0} - whole.min;
}

void Grid::set_terrain(std::vector<TerrainKind> kinds) {
  check_layer_size("terrain", kinds.size(), cells_.size());
  terrain_ = std::move(kinds);
  outdate_cursors();
}

void Grid::set_altitude(std::vector<float> heights) {
  check_layer_size("altitude", heights.size(), cells_.size());
  if (!std::ranges::all_of(heights, [](float height) { return std::isfinite(height); })) {
    throw Error("the altitude layer holds a value that is not finite");
  }
  altitude_ = std::move(heights);
  outdate_cursors();
}

}  // namespace veer
