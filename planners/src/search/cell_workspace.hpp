#pragma once

#include <cstddef>

#include "planners/search/best_first.hpp"
#include "planners/search/packed_cell.hpp"
#include "search/bucket_queue.hpp"
#include "search/cell_labels.hpp"

namespace veer {

// The memory of one search over cells.
struct CellWorkspace {
  explicit CellWorkspace(std::size_t capacity) : loop(capacity) {}

  CellLabels labels;
  BestFirst<PackedCell, BucketQueue> loop;
};

}  // namespace veer
