// Andrew's monotone chain (1979), on points that are already sorted by row.

#include "fields/traps/row_hull.hpp"

#include <cstdint>

namespace veer {
namespace {

// Whether `b` lies at a larger x than the line from `a` down to `c`.
bool bulges_outwards(Cell a, Cell b, Cell c) {
  return std::int64_t{b.x - a.x} * (c.y - a.y) > std::int64_t{c.x - a.x} * (b.y - a.y);
}

void widen_last_columns(std::span<RowSpan> rows, std::vector<Cell>& chain) {
  chain.clear();
  for (int y = 0; y < std::ssize(rows); ++y) {
    const Cell end{rows[y].last, y};
    while (chain.size() >= 2 && !bulges_outwards(chain[chain.size() - 2], chain.back(), end)) {
      chain.pop_back();
    }
    chain.push_back(end);
  }
  for (std::size_t i = 1; i < chain.size(); ++i) {
    const Cell a = chain[i - 1];
    const Cell b = chain[i];
    // Measured from the end with the smaller x, so that the division rounds inwards.
    const Cell inner = a.x < b.x ? a : b;
    for (int y = a.y + 1; y < b.y; ++y) {
      const std::int64_t gained = std::int64_t{b.x - a.x} * (y - inner.y) / (b.y - a.y);
      rows[y].last = inner.x + static_cast<int>(gained);
    }
  }
}

}  // namespace

void widen_to_convex_hull(std::span<RowSpan> rows, std::vector<Cell>& chain) {
  for (int side = 0; side < 2; ++side) {
    widen_last_columns(rows, chain);
    for (RowSpan& row : rows) row = {-row.last, -row.first};
  }
}

}  // namespace veer
