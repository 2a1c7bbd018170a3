#include "planners/group/ferry/ferry_estimate.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "search/field_work.hpp"

namespace veer {
namespace {

// Shorter stretches give a closer bound, but each takes two fields.
constexpr std::size_t kMostStretches = 24;
constexpr std::size_t kCellsForStretches = std::size_t{4} << 20;

struct FerryDock {
  Cell land;
  Cell water;
  Cost onward;  // From the land, by boarding here.
};

}  // namespace

FerryEstimate::FerryEstimate(const FerryMoves& moves, std::span<const Cell> goals)
    : moves_(&moves),
      goals_(goals),
      sea_(moves.anywhere().grid(), std::bind_front(&FerryMoves::sail, moves_)),
      home_(moves.anywhere().grid(), std::bind_front(&FerryMoves::walk, moves_)),
      on_foot_(moves.anywhere().grid(), std::bind_front(&FerryMoves::walk, moves_)),
      with_ferry_at_hand_(moves.anywhere().grid(),
                          std::bind_front(&FerryEstimate::step_with_ferry_at_hand, this)) {
  on_foot_.set_goals(goals);
  const Grid& grid = moves.anywhere().grid();
  const std::size_t count =
      std::clamp<std::size_t>(kCellsForStretches / grid.cells().size(), 1, kMostStretches);
  while (stretches_.size() < count) {
    stretches_.push_back({{grid, std::bind_front(&FerryMoves::walk, moves_)},
                          {grid, std::bind_front(&FerryMoves::sail, moves_)}});
  }
}

void FerryEstimate::aim(FerryState start) {
  sea_.set_goals(std::array{start.ferry});
  home_.set_goals(std::array{start.traveller});
  with_ferry_at_hand_.set_goals(goals_);
  docks_found_ = false;
}

bool FerryEstimate::prepare(Search& search) {
  for (CostToGoal* const field : {&sea_, &home_, &on_foot_, &with_ferry_at_hand_}) {
    if (update_within_budget(*field, search) != Progress::kFound) return false;
  }
  if (!docks_found_) find_docks();
  return std::ranges::all_of(stretches_, [&](Stretch& stretch) {
    return update_within_budget(stretch.walking, search) == Progress::kFound &&
           update_within_budget(stretch.sailing, search) == Progress::kFound;
  });
}

FerryEstimate::Rest FerryEstimate::operator()(FerryState state) const {
  const bool is_past_home = state.aboard() || !home_.at(state.traveller).finite();
  const Cost alone = (is_past_home ? with_ferry_at_hand_ : on_foot_).at(state.traveller);
  Rest least{alone, alone * 2};
  if (is_past_home) return least;
  for (const Stretch& stretch : stretches_) {
    const Cost walking = stretch.walking.at(state.traveller);
    if (least.bound < walking) continue;
    const Cost sailing = stretch.sailing.at(state.ferry);
    const Rest rest{std::max(walking, sailing), walking + sailing};
    if (std::pair(rest.bound, rest.both) < std::pair(least.bound, least.both)) least = rest;
  }
  return least;
}

Cost FerryEstimate::step_with_ferry_at_hand(Cell from, Cell to) const {
  const bool from_sea = sea_.at(from).finite();
  if (from_sea != sea_.at(to).finite()) return moves_->transfer(from, to);
  return from_sea ? moves_->sail(from, to) : moves_->walk(from, to);
}

void FerryEstimate::find_docks() {
  std::vector<FerryDock> docks;
  Box shore;
  for_each_cell(moves_->anywhere().grid().bounds(), [&](Cell water) {
    if (!sea_.at(water).finite()) return;
    for (const Offset move : moves_->anywhere().moves()) {
      const Cell land = water + move;
      if (!home_.at(land).finite()) continue;
      const Cost onward = moves_->transfer(land, water) + with_ferry_at_hand_.at(water);
      if (!onward.finite()) continue;
      docks.push_back({land, water, onward});
      shore = shore.including(water);
    }
  });
  // They were found row by row, which already follows a shore that runs up the map.
  if (shore.width() > shore.height()) {
    std::ranges::stable_sort(docks, {}, [](const FerryDock& dock) { return dock.water.x; });
  }
  for (Stretch& stretch : stretches_) {
    stretch.walking.clear();
    stretch.sailing.clear();
  }
  for (std::size_t i = 0; i < docks.size(); ++i) {
    Stretch& stretch = stretches_[i * stretches_.size() / docks.size()];
    stretch.walking.add_goal(docks[i].land, docks[i].onward);
    stretch.sailing.add_goal(docks[i].water, docks[i].onward);
  }
  docks_found_ = true;
}

}  // namespace veer
