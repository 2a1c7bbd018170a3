#pragma once

#include <optional>
#include <vector>

#include "config/scenario/event.hpp"
#include "core/random.hpp"
#include "generate/flood.hpp"

namespace veer {

// Opens and shuts places on a grid, and never so that its free ground falls into two parts.
class Gates {
 public:
  // Takes those of `places` that are all free or all lethal, and overlap neither `reserved` nor
  // each other. A gate is shut only if there is a way round it within `search_cells`.
  Gates(Grid& grid, const std::vector<Box>& places, const std::vector<Cell>& reserved,
        int search_cells);

  // Shuts up to this share of the open gates.
  void shut_share(double share, Random& random);
  // Opens or shuts one gate, so that about as many stay shut as at first, or a fifth if that is
  // more. Nothing, if no gate that was tried could move.
  std::optional<Event> change(Random& random);

 private:
  std::optional<Event> move_one(CellCost cost, Random& random);
  [[nodiscard]] bool is_beside(Box gate, Cell cell) const;
  [[nodiscard]] bool may_open(Box gate) const;
  [[nodiscard]] bool has_way_round(Box gate);

  Grid& grid_;
  Flood flood_;
  int search_cells_;
  std::vector<Box> open_;
  std::vector<Box> shut_;
  std::size_t usually_shut_ = 0;
};

}  // namespace veer
