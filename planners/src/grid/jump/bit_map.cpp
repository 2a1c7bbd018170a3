#include "grid/jump/bit_map.hpp"

#include <array>
#include <cstring>

#include "grid/base/grid_planner.hpp"

namespace veer {
namespace {

constexpr std::uint64_t kEachByte = 0x0101010101010101;

// One bit for each of up to eight `costs`, set where it blocks or there is no cell.
std::uint8_t blocked_bits(std::span<const CellCost> costs, bool unknown_blocks) {
  std::uint64_t word = kEachByte * kLethal;
  costs.size() >= 8 ? std::memcpy(&word, costs.data(), 8)
                    : std::memcpy(&word, costs.data(), costs.size());
  // A byte is at least n if its top bit is set, and adding 256 - n to the rest carries into it.
  const auto at_least = [&](CellCost least) {
    return word & ((word & kEachByte * 0x7f) + kEachByte * (256U - least));
  };
  const std::uint64_t tops = at_least(kInscribed) & ~(unknown_blocks ? 0 : at_least(kUnknown));
  return static_cast<std::uint8_t>((tops >> 7 & kEachByte) * 0x0102040810204080 >> 56);
}

// Mirrors an 8 × 8 block of bits in its diagonal, by swapping ever larger corners.
std::uint64_t transposed(std::uint64_t block) {
  const auto swap = [&](int distance, std::uint64_t mask) {
    const std::uint64_t differing = (block ^ block >> distance) & mask;
    block ^= differing | differing << distance;
  };
  swap(7, 0x00aa00aa00aa00aa);
  swap(14, 0x0000cccc0000cccc);
  swap(28, 0x00000000f0f0f0f0);
  return block;
}

}  // namespace

void BitMap::reset() {
  const Grid& grid = steps_->grid();
  rows_.resize(grid.height(), grid.width());
  columns_.resize(grid.width(), grid.height());
  skyline_.resize(grid.height());
}

void BitMap::read_rows(int first_row, int end_row) {
  static_assert(kBandRows == 8, "a band is one byte of each column");
  const Grid& grid = steps_->grid();
  const bool unknown_blocks = steps_->model().unknown == UnknownCells::kBlocked;
  Box obstacles;
  for (int x = 0; x < grid.width(); x += 8) {
    const int columns = std::min(8, grid.width() - x);
    std::uint64_t block = ~std::uint64_t{0};
    for (int y = end_row - 1; y >= first_row; --y) {
      const std::uint8_t bits = blocked_bits(grid.row(y).subspan(x), unknown_blocks);
      rows_.store(y, x / 8, bits);
      block = block << 8 | bits;
    }
    const std::uint64_t inside =
        (kEachByte >> 8 * (first_row + 8 - end_row)) * ((1U << columns) - 1);
    if ((block & inside) != 0) {
      obstacles = obstacles.including({x, first_row}).including({x + columns - 1, end_row - 1});
    }
    block = transposed(block);
    for (int i = 0; i < columns; ++i, block >>= 8) {
      columns_.store(x + i, first_row / 8, static_cast<std::uint8_t>(block));
    }
  }
  if (!obstacles.empty()) skyline_.add(obstacles);
}

bool BitMap::apply(std::span<const Change> changes) {
  Box flipped;
  for (const Change& change : changes) {
    const bool blocks = !steps_->straight_onto(change.after).finite();
    if (blocks == blocked(change.cell)) continue;
    rows_.set(change.cell.y, change.cell.x, blocks);
    columns_.set(change.cell.x, change.cell.y, blocks);
    flipped = flipped.including(change.cell);
  }
  if (!flipped.empty()) skyline_.add(flipped);
  return !flipped.empty();
}

}  // namespace veer
