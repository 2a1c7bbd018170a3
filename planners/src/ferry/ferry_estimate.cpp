#include "planners/src/ferry/ferry_estimate.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "planners/src/search/field_work.hpp"

namespace veer {

FerryEstimate::FerryEstimate(const FerryMoves& moves, std::span<const Cell> goals)
    : moves_(&moves),
      goals_(goals),
      sea_(moves.anywhere().grid(), std::bind_front(&FerryMoves::sail, moves_)),
      home_(moves.anywhere().grid(), std::bind_front(&FerryMoves::walk, moves_)),
      on_foot_(moves.anywhere().grid(), std::bind_front(&FerryMoves::walk, moves_)),
      with_ferry_at_hand_(moves.anywhere().grid(),
                          std::bind_front(&FerryEstimate::step_with_ferry_at_hand, this)),
      fetching_(moves.anywhere().grid(), std::bind_front(&FerryMoves::sail, moves_)) {
  on_foot_.set_goals(goals);
}

void FerryEstimate::aim(FerryState start) {
  sea_.set_goals(std::array{start.ferry});
  home_.set_goals(std::array{start.traveller});
  with_ferry_at_hand_.set_goals(goals_);
  fetching_.clear();
  docks_found_ = false;
}

bool FerryEstimate::prepare(Search& search) {
  for (CostToGoal* const field : {&sea_, &home_, &on_foot_, &with_ferry_at_hand_}) {
    if (update_within_budget(*field, search) != Progress::kFound) return false;
  }
  if (!docks_found_) find_docks();
  return update_within_budget(fetching_, search) == Progress::kFound;
}

Cost FerryEstimate::operator()(FerryState state) const {
  const Cost carried = with_ferry_at_hand_.at(state.traveller);
  if (state.aboard()) return carried;
  const Cost fetched = home_.at(state.traveller).finite() ? fetching_.at(state.ferry) : Cost{};
  return std::min(on_foot_.at(state.traveller), std::max(carried, fetched));
}

Cost FerryEstimate::step_with_ferry_at_hand(Cell from, Cell to) const {
  const bool from_sea = sea_.at(from).finite();
  if (from_sea != sea_.at(to).finite()) return moves_->transfer(from, to);
  return from_sea ? moves_->sail(from, to) : moves_->walk(from, to);
}

void FerryEstimate::find_docks() {
  for_each_cell(moves_->anywhere().grid().bounds(), [&](Cell dock) {
    if (!sea_.at(dock).finite()) return;
    for (const Offset move : moves_->anywhere().moves()) {
      if (!home_.at(dock + move).finite()) continue;
      const Cost onward = moves_->transfer(dock + move, dock) + with_ferry_at_hand_.at(dock);
      if (onward.finite()) fetching_.add_goal(dock, onward);
    }
  });
  docks_found_ = true;
}

}  // namespace veer
