#include "planners/group/ferry/ferry_estimate.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "search/field_work.hpp"

namespace veer {
namespace {

// Shorter stretches give a closer bound, but each takes six fields.
constexpr std::size_t kMostStretches = 12;
constexpr std::size_t kCellsForStretches = std::size_t{3} << 19;
constexpr Cost kPreferenceForEarlierDock = kStraightStep * 100'000;

struct FerryDock {
  FerryState place;
  Cost onward;  // From the land, by boarding here.
  Approach::Bound whole;
};

}  // namespace

FerryEstimate::FerryEstimate(const FerryMoves& moves, std::span<const Cell> goals)
    : moves_(&moves),
      goals_(goals),
      from_start_(moves, Approach::Way::kFromEnds),
      on_foot_(moves.anywhere().grid(), std::bind_front(&FerryMoves::walk, moves_)),
      with_ferry_at_hand_(moves.anywhere().grid(),
                          std::bind_front(&FerryEstimate::step_with_ferry_at_hand, this)) {
  on_foot_.set_goals(goals);
  const Grid& grid = moves.anywhere().grid();
  const std::size_t count =
      std::clamp<std::size_t>(kCellsForStretches / grid.cells().size(), 2, kMostStretches);
  while (stretches_.size() < count) stretches_.push_back({{moves, Approach::Way::kToEnds}});
}

void FerryEstimate::aim(FerryState start) {
  from_start_.clear();
  from_start_.add_end(start);
  with_ferry_at_hand_.set_goals(goals_);
  docks_found_ = false;
}

bool FerryEstimate::prepare(Search& search) {
  if (!from_start_.prepare(search)) return false;
  for (CostToGoal* const field : {&on_foot_, &with_ferry_at_hand_}) {
    if (update_within_budget(*field, search) != Progress::kFound) return false;
  }
  if (!docks_found_) find_docks();
  return std::ranges::all_of(stretches_,
                             [&](Stretch& stretch) { return stretch.approach.prepare(search); });
}

Approach::Bound FerryEstimate::operator()(FerryState state, std::optional<Cost> spent) const {
  const bool is_past_home = state.aboard() || !from_start_.walking(state.traveller).finite();
  const Cost alone = (is_past_home ? with_ferry_at_hand_ : on_foot_).at(state.traveller);
  Approach::Bound least{alone, alone * 2};
  if (is_past_home) return least;
  for (const Stretch& stretch : stretches_) {
    if (!stretch.least.finite()) continue;
    const Cost floor = spent ? stretch.least - *spent : Cost{};
    if (least.together <= std::max(floor, stretch.approach.walking(state.traveller))) continue;
    Approach::Bound rest = stretch.approach.at(state);
    rest.together = std::max(rest.together, floor);
    // The search keeps to the first dock that will do, or the ferry would sail from one to the
    // next.
    rest.added += kPreferenceForEarlierDock * (&stretch - stretches_.data());
    if (rest.together < least.together) least = rest;
  }
  return least;
}

Cost FerryEstimate::step_with_ferry_at_hand(Cell from, Cell to) const {
  const bool from_sea = from_start_.sailing(from).finite();
  if (from_sea != from_start_.sailing(to).finite()) return moves_->transfer(from, to);
  return from_sea ? moves_->sail(from, to) : moves_->walk(from, to);
}

// The most promising docks each have a stretch to themselves, and the others share the last third.
void FerryEstimate::find_docks() {
  std::vector<FerryDock> docks;
  Box shore;
  for_each_cell(moves_->anywhere().grid().bounds(), [&](Cell water) {
    if (!from_start_.sailing(water).finite()) return;
    for (const Offset move : moves_->anywhere().moves()) {
      const Cell land = water + move;
      const Cost onward = moves_->transfer(land, water) + with_ferry_at_hand_.at(water);
      if (!onward.finite() || !from_start_.walking(land).finite()) continue;
      const auto [together, added] = from_start_.at({land, water});
      docks.push_back({{land, water}, onward, {together + onward, added}});
      shore = shore.including(water);
    }
  });
  std::ranges::stable_sort(docks, {}, [](const FerryDock& dock) {
    return std::pair(dock.whole.together, dock.whole.added);
  });
  const std::size_t alone = std::min(docks.size(), stretches_.size() * 2 / 3);
  std::ranges::stable_sort(std::span(docks).subspan(alone), {}, [&](const FerryDock& dock) {
    return shore.width() > shore.height() ? dock.place.ferry.x : dock.place.ferry.y;
  });
  for (Stretch& stretch : stretches_) {
    stretch.approach.clear();
    stretch.least = Cost::infinite();
  }
  for (std::size_t i = 0; i < docks.size(); ++i) {
    Stretch& stretch = stretches_[i < alone ? i
                                            : alone + (i - alone) * (stretches_.size() - alone) /
                                                          (docks.size() - alone)];
    stretch.approach.add_end(docks[i].place, docks[i].onward);
    stretch.least = std::min(stretch.least, docks[i].whole.together);
  }
  docks_found_ = true;
}

}  // namespace veer
