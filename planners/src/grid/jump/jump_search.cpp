#include "grid/jump/jump_search.hpp"

#include <cstdlib>

namespace veer {

JumpSearch::JumpSearch(const StepCosts& steps, const PlannerOptions& options)
    : steps_(&steps),
      graph_(steps, options.capacity),
      marks_(steps),
      loop_(options.capacity),
      cache_bytes_(options.cache_bytes) {}

void JumpSearch::reset() {
  graph_.reset();
  marks_.reset();
}

void JumpSearch::begin(const Request& request) {
  if (++number_ == 0 || graph_.outdated() || graph_.overflowed() || graph_.bytes() > cache_bytes_) {
    graph_.clear();
  }
  number_ = std::max(number_, 1U);
  reuses_jumps_ = !graph_.empty();
  marking_ = request.budget.time || request.budget.expansions;
  marks_.restart();
  crosses_outdated_ = true;
  start_id_ = graph_.node_at(request.start);
  goal_count_ = 0;
  goals_[goal_count_++] = {request.goal, graph_.node_at(request.goal)};
  for (const Cell goal : request.other_goals) goals_[goal_count_++] = {goal, graph_.node_at(goal)};
  relax(start_id_, start_id_, Cost{}, 0, loop_.restart(estimate(request.start)));
}

[[gnu::always_inline]] inline Cost JumpSearch::estimate(Cell cell) const {
  Cost least = steps_->lower_bound(goals_.front().cell - cell);
  for (std::size_t i = 1; i < goal_count_; ++i) {
    least = std::min(least, steps_->lower_bound(goals_[i].cell - cell));
  }
  return least;
}

void JumpSearch::find_goal_crosses() {
  const BitMap& map = graph_.map();
  for (Goal& goal : std::span(goals_).first(goal_count_)) {
    const Cell cell = goal.cell;
    goal.cross = Box{{cell.x - map.scan<2, false>(cell).distance,
                      cell.y - map.scan<3, false>(cell).distance},
                     {cell.x + map.scan<0, false>(cell).distance,
                      cell.y + map.scan<1, false>(cell).distance}}
                     .padded(-1);
  }
}

Outcome JumpSearch::resume(Search& search) {
  search_ = &search;
  if (std::exchange(crosses_outdated_, false)) find_goal_crosses();
  Progress progress = loop_.run(*this, search);
  if (graph_.overflowed() && reuses_jumps_) {
    // Jumps from earlier queries took the room.
    begin(search.request());
    find_goal_crosses();
    progress = loop_.run(*this, search);
  }
  if (graph_.overflowed()) return Outcome::gave_up(Reason::kCapacity);
  if (progress != Progress::kFound) return outcome_without_route(progress);
  write_path(search.path());
  return Outcome::found(loop_.goal_key());
}

[[gnu::always_inline]] inline void JumpSearch::relax(NodeId from, NodeId to, Cost cost,
                                                     Direction arrival, BucketQueue<NodeId>& open) {
  JumpGraph::Node& node = graph_[to];
  if (node.search == number_ && !(cost < node.cost)) return;
  node.search = number_;
  node.cost = cost;
  node.parent = from;
  node.arrival = static_cast<std::uint8_t>(arrival);
  node.closed = false;
  open.push(cost + estimate(node.cell.cell()), to);
}

[[gnu::always_inline]] inline void JumpSearch::follow(NodeId id, JumpGraph::Fan fan,
                                                      Direction ahead, BucketQueue<NodeId>& open) {
  const Cell cell = graph_[id].cell.cell();
  const Cost cost = graph_[id].cost;
  if (marking_) [[unlikely]] {
    const auto [left, right] = graph_.sweep_steps(ahead);
    marks_.mark(cell, left, fan.sweeps[0]);
    marks_.mark(cell, right, fan.sweeps[1]);
  }
  for (const Goal& goal : goals()) {
    if (!meets(goal, cell, fan, ahead)) continue;
    const Cost direct = steps_->lower_bound(goal.cell - cell);
    relax(id, goal.id, cost + direct, 0, open);
    // No route through this node can beat a direct one to the nearest goal.
    if (direct == estimate(cell)) return;
  }
  for (const JumpGraph::Jump& jump : graph_.jumps(fan)) {
    relax(id, jump.target, cost + jump.cost, jump.arrival, open);
  }
}

void JumpSearch::expand(NodeId id, BucketQueue<NodeId>& open) {
  if (id == start_id_) [[unlikely]] {
    for (Direction ahead = 0; ahead < 4; ++ahead) {
      follow(id, graph_.quarter(cell_of(id), ahead), ahead, open);
    }
  } else {
    const Direction ahead = graph_[id].arrival;
    follow(id, graph_.fan(id, ahead), ahead, open);
  }
  constexpr std::int64_t kScansPerUnit = 4;
  search_->count_work(graph_.take_scanned() / kScansPerUnit);
}

bool JumpSearch::meets(const Goal& goal, Cell cell, JumpGraph::Fan fan, Direction ahead) const {
  const Offset span = goal.cell - cell;
  const bool four = graph_.four_moves();
  const int swept = four ? std::abs(span.dx) : std::min(std::abs(span.dx), std::abs(span.dy));
  if (swept > std::max(fan.sweeps[0], fan.sweeps[1])) return false;
  const Offset way = unit_step({span.dx, four ? 0 : span.dy});
  const auto [left, right] = graph_.sweep_steps(ahead);
  return (swept == 0 || (way == left && swept <= fan.sweeps[0]) ||
          (way == right && swept <= fan.sweeps[1])) &&
         goal.cross.contains(cell + way * swept);
}

void JumpSearch::write_path(Path& path) {
  // Path::extend_to() goes diagonally first, as jumps do, so the route is turned round beforehand.
  const NodeId goal = loop_.goal();
  NodeId next = goal;
  for (NodeId id = graph_[goal].parent; next != start_id_;) {
    const NodeId parent = std::exchange(graph_[id].parent, next);
    next = std::exchange(id, parent);
  }
  path.extend_to(cell_of(start_id_));
  for (NodeId id = start_id_; id != goal;) {
    id = graph_[id].parent;
    if (graph_.four_moves()) path.extend_to({cell_of(id).x, path.end().y});
    path.extend_to(cell_of(id));
  }
}

}  // namespace veer
