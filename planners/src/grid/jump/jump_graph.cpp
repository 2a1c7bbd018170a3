#include "grid/jump/jump_graph.hpp"

namespace veer {
namespace {

// Calls `scan` with a straight direction as a constant, so that each has its own tight loops.
template <class Scan>
auto with_constant(Direction direction, Scan scan) {
  switch (direction) {
    case 0: return scan(std::integral_constant<Direction, 0>{});
    case 1: return scan(std::integral_constant<Direction, 1>{});
    case 2: return scan(std::integral_constant<Direction, 2>{});
    default: return scan(std::integral_constant<Direction, 3>{});
  }
}

}  // namespace

JumpGraph::JumpGraph(const StepCosts& steps, std::size_t capacity)
    : steps_(&steps),
      map_(steps),
      fixed_(capacity != 0),
      four_moves_(steps.model().moves == Moves::kFour) {
  constexpr std::size_t kFirstNodes = 1024;
  const std::size_t nodes = fixed_ ? capacity + 2 : kFirstNodes;
  nodes_.reserve(nodes);
  fans_.reserve(2 * nodes);
  jumps_.reserve(4 * nodes);
}

void JumpGraph::reset() {
  map_.reset();
  ids_.resize(steps_->grid().cells().size());
  clear();
}

void JumpGraph::clear() {
  nodes_.clear();
  fans_.resize(1);
  jumps_.clear();
  all_jumps_ = {};
  first_sound_fan_ = 1;
  outdated_ = false;
  overflowed_ = false;
}

std::size_t JumpGraph::bytes() const {
  return std::span(nodes_).size_bytes() + std::span(fans_).size_bytes() +
         std::span(jumps_).size_bytes();
}

template <class Item>
bool JumpGraph::has_room(const std::vector<Item>& items) {
  if (fixed_ && items.size() == items.capacity()) overflowed_ = true;
  return !overflowed_;
}

JumpGraph::NodeId JumpGraph::node_at(Cell cell) {
  const auto near_place = [](Cell of) { return of.y % kNearSide * kNearSide + of.x % kNearSide; };
  const auto exists = [&](NodeId id) { return static_cast<std::size_t>(id) < nodes_.size(); };
  NodeId* id = &near_ids_[near_place(cell)];
  if (exists(*id) && near_place((*this)[*id].cell.cell()) == near_place(cell)) {
    if ((*this)[*id].cell == PackedCell(cell)) return *id;
    id = &ids_[steps_->grid().index_of(cell)];
    if (exists(*id) && (*this)[*id].cell == PackedCell(cell)) return *id;
  }
  if (!has_room(nodes_)) return {};
  nodes_.emplace_back().cell = PackedCell(cell);
  return *id = static_cast<NodeId>(nodes_.size() - 1);
}

void JumpGraph::add_jump(Cell from, Cell to, Direction arrival) {
  const NodeId target = node_at(to);
  if (!has_room(jumps_)) return;
  // Filled in place: copying a struct that was just written field by field stalls the processor.
  Jump& jump = jumps_.emplace_back();
  jump.target = target;
  jump.arrival = arrival;
  jump.cost = steps_->lower_bound(to - from);
  all_jumps_ += jump.cost;
}

// Returns whether the next cell that way is open.
template <Direction kWay>
bool JumpGraph::jump_straight(Cell cell) {
  const ScanStop stop = map_.scan<kWay>(cell);
  if (stop.jump_point) add_jump(cell, cell + kSteps[kWay] * stop.distance, kWay);
  return BitMap::lets_past(stop);
}

template <Direction kWay>
std::uint16_t JumpGraph::jump_diagonally(Cell cell) {
  const int steps =
      map_.sweep<kWay>(cell, [&](Cell to, Direction arrival) { add_jump(cell, to, arrival); });
  scanned_ += steps;
  return static_cast<std::uint16_t>(steps);
}

template <Direction kWay>
std::uint16_t JumpGraph::jump_sideways(Cell cell) {
  const int steps =
      map_.sweep_row<kWay>(cell, [&](Cell to, Direction arrival) { add_jump(cell, to, arrival); });
  scanned_ += steps;
  return static_cast<std::uint16_t>(steps);
}

template <Direction kAhead>
JumpGraph::Fan JumpGraph::scan_past_corner(Cell cell) {
  constexpr Direction kLeft = (kAhead + 1) % 4;
  constexpr Direction kRight = (kAhead + 3) % 4;
  Fan fan{static_cast<std::uint32_t>(jumps_.size())};
  const Cell behind = cell - kSteps[kAhead];
  const bool open_ahead = jump_straight<kAhead>(cell);
  const bool past_left = map_.blocked(behind + kSteps[kLeft]);
  const bool past_right = map_.blocked(behind + kSteps[kRight]);
  if (!four_moves_) {
    if (past_left && jump_straight<kLeft>(cell) && open_ahead) {
      fan.sweeps[0] = jump_diagonally<4 + kAhead>(cell);
    }
    if (past_right && jump_straight<kRight>(cell) && open_ahead) {
      fan.sweeps[1] = jump_diagonally<4 + kRight>(cell);
    }
  } else if constexpr (kSteps[kAhead].dx == 0) {
    if (past_left) fan.sweeps[0] = jump_sideways<kLeft>(cell);
    if (past_right) fan.sweeps[1] = jump_sideways<kRight>(cell);
  }
  fan.end = static_cast<std::uint32_t>(jumps_.size());
  return fan;
}

template <Direction kAhead>
JumpGraph::Fan JumpGraph::scan_quarter(Cell cell) {
  Fan fan{static_cast<std::uint32_t>(jumps_.size())};
  constexpr Direction kLeft = (kAhead + 1) % 4;
  if (!four_moves_) {
    if (jump_straight<kAhead>(cell) && !map_.blocked(cell + kSteps[kLeft])) {
      fan.sweeps[0] = jump_diagonally<4 + kAhead>(cell);
    }
  } else if constexpr (kSteps[kAhead].dx == 0) {
    jump_straight<kAhead>(cell);
    fan.sweeps[0] = jump_sideways<kLeft>(cell);
  }
  fan.end = static_cast<std::uint32_t>(jumps_.size());
  return fan;
}

JumpGraph::Fan JumpGraph::quarter(Cell cell, Direction ahead) {
  return with_constant(ahead, [&](auto way) { return scan_quarter<way()>(cell); });
}

JumpGraph::Fan JumpGraph::scan_fan(NodeId id, Direction arrival) {
  const Cell cell = (*this)[id].cell.cell();
  const Fan fan = with_constant(arrival, [&](auto way) { return scan_past_corner<way()>(cell); });
  if (has_room(fans_)) {
    (*this)[id].fans[arrival] = static_cast<std::uint32_t>(fans_.size());
    fans_.push_back(fan);
  }
  return fan;
}

}  // namespace veer
