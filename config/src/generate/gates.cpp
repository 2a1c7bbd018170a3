#include "generate/gates.hpp"

#include <algorithm>

namespace veer {

Gates::Gates(Grid& grid, const std::vector<Box>& places, const std::vector<Cell>& reserved,
             int search_cells)
    : grid_(grid), flood_(grid), search_cells_(search_cells) {
  std::vector<bool> covered(grid.cells().size());
  for (const Cell cell : reserved) covered[grid.index_of(cell)] = true;
  for (const Box place : places) {
    const CellCost cost = grid.at(place.min);
    bool usable = true;
    for_each_cell(place, [&](Cell cell) {
      usable &= grid.at(cell) == cost && !covered[grid.index_of(cell)];
    });
    if (!usable) continue;
    for_each_cell(place, [&](Cell cell) { covered[grid.index_of(cell)] = true; });
    (cost == kFree ? open_ : shut_).push_back(place);
  }
  usually_shut_ = std::max(shut_.size(), (open_.size() + shut_.size()) / 5);
}

void Gates::shut_share(double share, Random& random) {
  for (auto left = static_cast<int>(share * static_cast<double>(open_.size())); left > 0; --left) {
    move_one(kLethal, random);
  }
}

std::optional<Event> Gates::change(Random& random) {
  const bool shuts = random.chance(shut_.size() <= usually_shut_ ? 0.75 : 0.25);
  if (auto event = move_one(shuts ? kLethal : kFree, random)) return event;
  return move_one(shuts ? kFree : kLethal, random);
}

std::optional<Event> Gates::move_one(CellCost cost, Random& random) {
  constexpr int kAttempts = 8;
  std::vector<Box>& from = cost == kFree ? shut_ : open_;
  for (int attempt = 0; attempt < kAttempts && !from.empty(); ++attempt) {
    std::swap(from[random.below(static_cast<int>(from.size()))], from.back());
    const Box gate = from.back();
    if (!(cost == kFree ? may_open(gate) : has_way_round(gate))) continue;
    grid_.fill(gate, cost);
    from.pop_back();
    (cost == kFree ? open_ : shut_).push_back(gate);
    return Event{.box = gate, .cost = cost};
  }
  return std::nullopt;
}

// Free, outside the gate, and one side step from it.
bool Gates::is_beside(Box gate, Cell cell) const {
  return gate.padded(1).contains(cell) && !gate.contains(cell) && grid_.at(cell) == kFree &&
         std::ranges::any_of(kSideSteps, [&](Offset step) { return gate.contains(cell + step); });
}

bool Gates::may_open(Box gate) const {
  bool joins_ground = false;
  for_each_cell(gate.padded(1), [&](Cell cell) { joins_ground |= is_beside(gate, cell); });
  return joins_ground;
}

// If the cells beside a gate stay joined without it, so does everything that they lead to.
bool Gates::has_way_round(Box gate) {
  Cell start;
  int to_find = 0;
  for_each_cell(gate.padded(1), [&](Cell cell) {
    if (!is_beside(gate, cell)) return;
    start = cell;
    ++to_find;
  });
  if (to_find == 0) return false;
  grid_.fill(gate, kLethal);
  int budget = search_cells_;
  flood_.walk(start, [&](Cell cell) {
    if (is_beside(gate, cell)) --to_find;
    return to_find > 0 && --budget > 0;
  });
  grid_.fill(gate, kFree);
  return to_find == 0;
}

}  // namespace veer
