#pragma once

#include <cstddef>

#include "planners/src/search/best_first.hpp"
#include "planners/src/search/bucket_queue.hpp"
#include "planners/src/search/cell_labels.hpp"
#include "planners/src/search/packed_cell.hpp"

namespace veer {

// The memory of one search over cells.
struct CellWorkspace {
  explicit CellWorkspace(std::size_t capacity) : loop(capacity) {}

  CellLabels labels;
  BestFirst<PackedCell, BucketQueue> loop;
};

}  // namespace veer
