#include "grid/tiles/tile_kernel.hpp"

#include <cstring>

// Everything here is inlined into the two entry points, so no vector is ever passed to a function.
#pragma GCC diagnostic ignored "-Wpsabi"
#define VEER_INLINED [[gnu::always_inline]] inline

namespace veer {
namespace {

// The compiler turns these into whatever vector instructions the target has, or into plain ones.
using Lanes = std::uint32_t __attribute__((vector_size(32)));
using LaneRows = std::array<Lanes, kTileSide>;

template <unsigned... kFrom>
VEER_INLINED Lanes shuffled(const Lanes& a, const Lanes& b) {
#ifdef __clang__
  return __builtin_shufflevector(a, b, kFrom...);
#else
  return __builtin_shuffle(a, b, Lanes{kFrom...});
#endif
}

VEER_INLINED Lanes least_lanes(const Lanes& a, const Lanes& b) { return a < b ? a : b; }

// The lesser of the lanes to each side. An end lane stands in for its missing neighbour.
VEER_INLINED Lanes least_beside(const Lanes& row) {
  return least_lanes(shuffled<0, 0, 1, 2, 3, 4, 5, 6>(row, row),
                     shuffled<1, 2, 3, 4, 5, 6, 7, 7>(row, row));
}

VEER_INLINED void transpose_lanes(LaneRows& rows) {
  LaneRows pairs;
  for (int i = 0; i < kTileSide; i += 2) {
    pairs[i] = shuffled<0, 8, 1, 9, 4, 12, 5, 13>(rows[i], rows[i + 1]);
    pairs[i + 1] = shuffled<2, 10, 3, 11, 6, 14, 7, 15>(rows[i], rows[i + 1]);
  }
  LaneRows fours;
  for (int i = 0; i < kTileSide; i += 2) {
    const int first = (i & 4) + (i & 2) / 2;
    fours[i] = shuffled<0, 1, 8, 9, 4, 5, 12, 13>(pairs[first], pairs[first + 2]);
    fours[i + 1] = shuffled<2, 3, 10, 11, 6, 7, 14, 15>(pairs[first], pairs[first + 2]);
  }
  for (int i = 0; i < 4; ++i) {
    rows[i] = shuffled<0, 1, 2, 3, 8, 9, 10, 11>(fours[i], fours[i + 4]);
    rows[i + 4] = shuffled<4, 5, 6, 7, 12, 13, 14, 15>(fours[i], fours[i + 4]);
  }
}

VEER_INLINED std::uint32_t merged_lanes(const Lanes& all) {
  Lanes lanes = all | shuffled<4, 5, 6, 7, 0, 1, 2, 3>(all, all);
  lanes |= shuffled<2, 3, 0, 1, 6, 7, 4, 5>(lanes, lanes);
  return lanes[0] | lanes[1];
}

struct TileGround {
  LaneRows straight;
  LaneRows diagonal;

  // TilePrices::kClosed where the cell is blocked, else 0.
  [[nodiscard]] VEER_INLINED Lanes closed(int row) const {
    return straight[row] & TilePrices::kClosed;
  }
};

// Takes every straight and diagonal step from row `from` to the adjacent row `to`.
template <SearchWay kWay>
VEER_INLINED void step_across(LaneRows& labels, const TileGround& ground, int from, int to) {
  // A diagonal passes the cell of `to` beside where it leaves, and of `from` beside where it lands.
  if constexpr (kWay == SearchWay::kForward) {
    const Lanes corners = least_beside(labels[from] | ground.closed(to)) | ground.closed(from);
    const Lanes diagonal = least_lanes(corners, Lanes{} + kNoTileLabel) + ground.diagonal[to];
    labels[to] = least_lanes(least_lanes(labels[to], labels[from] + ground.straight[to]), diagonal);
  } else {
    const Lanes straight = (labels[from] + ground.straight[from]) | ground.closed(to);
    const Lanes diagonal =
        least_beside((labels[from] + ground.diagonal[from]) | ground.closed(to)) |
        (ground.closed(from) | ground.closed(to));
    labels[to] = least_lanes(least_lanes(labels[to], straight), diagonal);
  }
}

// Sweeps down and up at once, and returns whether that lowered anything.
template <SearchWay kWay>
VEER_INLINED bool sweep_rows(LaneRows& labels, const TileGround& ground) {
  const LaneRows before = labels;
#pragma GCC unroll 8
  for (int row = 1; row < kTileSide; ++row) {
    step_across<kWay>(labels, ground, row - 1, row);
    step_across<kWay>(labels, ground, kTileSide - row, kTileSide - 1 - row);
  }
  Lanes differences{};
  for (int row = 0; row < kTileSide; ++row) differences |= labels[row] ^ before[row];
  return merged_lanes(differences) != 0;
}

VEER_INLINED std::uint64_t differing_lanes(const LaneRows& a, const LaneRows& b) {
  constexpr Lanes kBits{1, 2, 4, 8, 16, 32, 64, 128};
  std::array<Lanes, 2> halves{};
  for (int row = 0; row < kTileSide; ++row) {
    halves[row / 4] |= a[row] != b[row] ? kBits << (8 * (row % 4)) : Lanes{};
  }
  return merged_lanes(halves[0]) | std::uint64_t{merged_lanes(halves[1])} << 32;
}

template <SearchWay kWay>
VEER_INLINED std::uint64_t relax_tile(TileLabels& stored, const CellCost* costs,
                                      std::ptrdiff_t stride, const TilePrices& prices) {
  TileGround rows;
  for (int y = 0; y < kTileSide; ++y, costs += stride) {
    for (int x = 0; x < kTileSide; ++x) {
      rows.straight[y][x] = prices.straight[costs[x]];
      rows.diagonal[y][x] = prices.diagonal[costs[x]];
    }
  }
  TileGround columns = rows;
  transpose_lanes(columns.straight);
  transpose_lanes(columns.diagonal);

  LaneRows before;
  std::memcpy(&before, &stored, sizeof stored);
  LaneRows labels = before;
  // It has settled once a sweep each way, one after the other, lowers nothing.
  for (bool across_lowered = true;;) {
    const bool down_lowered = sweep_rows<kWay>(labels, rows);
    if (!down_lowered && !across_lowered) break;
    transpose_lanes(labels);
    across_lowered = sweep_rows<kWay>(labels, columns);
    transpose_lanes(labels);
    if (!down_lowered && !across_lowered) break;
  }
  std::memcpy(&stored, &labels, sizeof stored);
  return differing_lanes(labels, before);
}

template <SearchWay kWay>
std::uint64_t relax_portably(TileLabels& labels, const CellCost* costs, std::ptrdiff_t stride,
                             const TilePrices& prices) {
  return relax_tile<kWay>(labels, costs, stride, prices);
}

#ifdef __x86_64__
template <SearchWay kWay>
[[gnu::target("avx2")]] std::uint64_t relax_with_avx2(TileLabels& labels, const CellCost* costs,
                                                      std::ptrdiff_t stride,
                                                      const TilePrices& prices) {
  return relax_tile<kWay>(labels, costs, stride, prices);
}
#endif

}  // namespace

TileKernel portable_tile_kernel(SearchWay way) {
  return way == SearchWay::kForward ? relax_portably<SearchWay::kForward>
                                    : relax_portably<SearchWay::kBackward>;
}

TileKernel fastest_tile_kernel(SearchWay way) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) {
    return way == SearchWay::kForward ? relax_with_avx2<SearchWay::kForward>
                                      : relax_with_avx2<SearchWay::kBackward>;
  }
#endif
  return portable_tile_kernel(way);
}

}  // namespace veer

#undef VEER_INLINED
