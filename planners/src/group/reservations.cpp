#include "planners/group/reservations.hpp"

#include <algorithm>
#include <bit>

namespace veer {
namespace {

std::uint64_t reservation_key(Cell cell) { return std::bit_cast<std::uint64_t>(cell); }

// Calls `visit(Cell, Ticks)` for each run of ticks that the schedule spends in one cell.
template <class Visit>
void for_each_stay(const Errand& errand, const Schedule& schedule, Visit visit) {
  const int end = static_cast<int>(schedule.size()) - 1;
  int first = 0;
  for (int tick = 0; tick < end; ++tick) {
    if (schedule[tick + 1] == schedule[tick]) continue;
    visit(schedule[tick], Ticks{first, tick});
    first = tick + 1;
  }
  visit(schedule.back(), Ticks{first, errand.leaves() ? end : kForever});
}

}  // namespace

void Reservations::clear() {
  list_of_cell_.clear();
  lists_in_use_ = 0;
}

std::vector<Reservations::Stay>& Reservations::list_for(Cell cell) {
  if (const NodeId list = list_of_cell_.find(reservation_key(cell)); list != kNoNode)
    return lists_[list];
  if (lists_in_use_ == lists_.size()) lists_.emplace_back();
  list_of_cell_.set(reservation_key(cell), lists_in_use_);
  lists_[lists_in_use_].clear();
  return lists_[lists_in_use_++];
}

void Reservations::add(const Errand& errand, const Schedule& schedule) {
  for_each_stay(errand, schedule, [&](Cell cell, Ticks ticks) {
    std::vector<Stay>& stays = list_for(cell);
    const auto later = std::ranges::find_if(
        stays, [&](const Stay& stay) { return stay.ticks.first > ticks.first; });
    stays.insert(later, {ticks, errand.agent});
  });
}

void Reservations::remove(AgentId agent, const Schedule& schedule) {
  for (const Cell cell : schedule) {
    std::erase_if(list_for(cell), [&](const Stay& stay) { return stay.agent == agent; });
  }
}

bool Reservations::admits(const Errand& errand, const Schedule& schedule) const {
  bool clear = true;
  for_each_stay(errand, schedule, [&](Cell cell, Ticks ticks) {
    if (ticks.first > 0 && bars(schedule[ticks.first - 1], cell, ticks.first - 1)) clear = false;
    for (const Stay& other : stays_at(cell)) {
      if (other.ticks.first <= ticks.last && ticks.first <= other.ticks.last) clear = false;
    }
  });
  return clear;
}

bool Reservations::bars(Cell from, Cell to, int tick) const {
  return meets_on_the_way(from, to, [&](Cell before, Cell after) {
    const AgentId other = holder(before, tick);
    return other != kNobody && other == holder(after, tick + 1);
  });
}

std::span<const Reservations::Stay> Reservations::stays_at(Cell cell) const {
  const NodeId list = list_of_cell_.find(reservation_key(cell));
  if (list == kNoNode) return {};
  return lists_[list];
}

Ticks Reservations::gap(std::span<const Stay> stays, std::size_t index) {
  return {index == 0 ? 0 : stays[index - 1].ticks.last + 1,
          index == stays.size() ? kForever : stays[index].ticks.first - 1};
}

AgentId Reservations::holder(Cell cell, int tick) const {
  for (const Stay& stay : stays_at(cell)) {
    if (tick <= stay.ticks.last) return tick >= stay.ticks.first ? stay.agent : kNobody;
  }
  return kNobody;
}

}  // namespace veer
