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
  goal_ = request.goal;
  goal_cross_outdated_ = true;
  start_id_ = graph_.node_at(request.start);
  goal_id_ = graph_.node_at(goal_);
  relax(start_id_, start_id_, Cost{}, 0, loop_.restart(steps_->lower_bound(goal_ - request.start)));
}

void JumpSearch::find_goal_cross() {
  const BitMap& map = graph_.map();
  goal_cross_ = Box{{goal_.x - map.scan<2, false>(goal_).distance,
                     goal_.y - map.scan<3, false>(goal_).distance},
                    {goal_.x + map.scan<0, false>(goal_).distance,
                     goal_.y + map.scan<1, false>(goal_).distance}}
                    .padded(-1);
}

Outcome JumpSearch::resume(Search& search) {
  search_ = &search;
  if (std::exchange(goal_cross_outdated_, false)) find_goal_cross();
  Progress progress = loop_.run(*this, search);
  if (graph_.overflowed() && reuses_jumps_) {
    // Jumps from earlier queries took the room.
    begin(search.request());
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
  open.push(cost + steps_->lower_bound(goal_ - node.cell.cell()), to);
}

[[gnu::always_inline]] inline void JumpSearch::follow(NodeId id, JumpGraph::Fan fan,
                                                      Direction ahead, BucketQueue<NodeId>& open) {
  const Cell cell = graph_[id].cell.cell();
  const Cost cost = graph_[id].cost;
  if (marking_) [[unlikely]] {
    marks_.mark(cell, kSteps[4 + ahead], fan.diagonals[0]);
    marks_.mark(cell, kSteps[4 + (ahead + 3) % 4], fan.diagonals[1]);
  }
  if (meets_goal(cell, fan, ahead)) {
    // No route through this node can beat the direct one.
    return relax(id, goal_id_, cost + steps_->lower_bound(goal_ - cell), 0, open);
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

bool JumpSearch::meets_goal(Cell cell, JumpGraph::Fan fan, Direction ahead) const {
  const Offset span = goal_ - cell;
  const int diagonals = std::min(std::abs(span.dx), std::abs(span.dy));
  if (diagonals > std::max(fan.diagonals[0], fan.diagonals[1])) return false;
  const Offset way = unit_step(span);
  return (diagonals == 0 || (way == kSteps[4 + ahead] && diagonals <= fan.diagonals[0]) ||
          (way == kSteps[4 + (ahead + 3) % 4] && diagonals <= fan.diagonals[1])) &&
         goal_cross_.contains(cell + way * diagonals);
}

void JumpSearch::write_path(Path& path) {
  // Path::extend_to() goes diagonally first, as jumps do, so the route is turned round beforehand.
  NodeId next = goal_id_;
  for (NodeId id = graph_[goal_id_].parent; next != start_id_;) {
    const NodeId parent = std::exchange(graph_[id].parent, next);
    next = std::exchange(id, parent);
  }
  for (NodeId id = start_id_; id != goal_id_; id = graph_[id].parent) path.extend_to(cell_of(id));
  path.extend_to(goal_);
}

}  // namespace veer
