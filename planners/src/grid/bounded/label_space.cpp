#include "grid/bounded/label_space.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>

namespace veer {
namespace {

// A key holds the broken limits, the most important highest, above any cost.
constexpr Cost kKeyOfBrokenLimit{std::int64_t{1} << 57};

template <class Amounts>
bool at_least(const Amounts& these, const Amounts& those) {
  return std::ranges::equal(these, those, std::greater_equal<>());
}

}  // namespace

LabelSpace::LabelSpace(const StepCosts& steps, const CostToGoal& to_goal,
                       const std::deque<Gauge>& gauges, const std::deque<Tradeoff>& tradeoffs,
                       std::size_t capacity)
    : steps_(&steps),
      to_goal_(&to_goal),
      gauges_(&gauges),
      tradeoffs_(&tradeoffs),
      capacity_(capacity),
      newest_closed_(capacity) {
  labels_.reserve(capacity);
}

void LabelSpace::start(const Request& request, HeapQueue<NodeId>& open) {
  labels_.clear();
  newest_closed_.clear();
  overflowed_ = false;
  const Label first = label_for(request);
  sure_rank_.reset();
  for (std::size_t rank = 0; rank < gauges_->size() && !sure_rank_; ++rank) {
    if (first.left[rank] != kBroken) sure_rank_ = rank;
  }
  push(first, open);
}

NodeId LabelSpace::find_on_route(NodeId goal, const Request& request) const {
  const Label now = label_for(request);
  std::int64_t steps = 0;
  NodeId found = kNoNode;
  for (NodeId id = goal; id != kNoNode; id = labels_[id].parent) {
    if (found != kNoNode) ++steps;
    if (found == kNoNode && state_of(labels_[id]) == state_of(now)) found = id;
  }
  if (found == kNoNode) return kNoNode;
  // The caller adds up real numbers, and each step here was rounded to a unit.
  const auto alike = [steps](Cost a, Cost b) {
    return (a == kBroken) == (b == kBroken) && std::abs((a - b).units()) <= steps + 1;
  };
  return std::ranges::equal(now.left, labels_[found].left, alike) ? found : kNoNode;
}

Cost LabelSpace::write_route(NodeId first, NodeId goal, Search& search) const {
  for (NodeId id = goal; id != first; id = labels_[id].parent) search.path().extend_to(cell_of(id));
  search.path().extend_to(cell_of(first));
  search.path().reverse();
  for (std::size_t rank = 0; rank < gauges_->size(); ++rank) {
    if (labels_[goal].left[rank] != kBroken) continue;
    search.broken_limits().push_back((*gauges_)[rank].resource());
  }
  return labels_[goal].cost - labels_[first].cost;
}

bool LabelSpace::close(NodeId id) {
  Label& label = labels_[id];
  if (dominated(label)) return false;
  label.next_closed = newest_closed_.find(state_of(label));
  newest_closed_.set(state_of(label), id);
  // A closed label that this one beats would prune nothing more.
  for (NodeId* link = &label.next_closed; *link != kNoNode;) {
    Label& older = labels_[*link];
    if (label.cost <= older.cost && at_least(label.left, older.left)) {
      *link = older.next_closed;
    } else {
      link = &older.next_closed;
    }
  }
  return true;
}

void LabelSpace::expand(NodeId id, HeapQueue<NodeId>& open) {
  const Label from = labels_[id];
  const Cell cell = from.place.cell();
  const bool turns_cost = steps_->model().turn_penalty > 0;
  for (const Offset move : steps_->moves()) {
    const Cell next = cell + move;
    const Cost step = steps_->step(cell, next);
    if (!step.finite()) continue;
    Label label{.cost = from.cost + step, .place = PackedCell(next), .parent = id};
    if (turns_cost) label.heading = direction_of(move);
    if (from.heading != kAnyHeading) label.cost += steps_->turn(kSteps[from.heading], move);
    for (std::size_t rank = 0; rank < gauges_->size(); ++rank) {
      label.left[rank] =
          unless_doomed(rank, next, from.left[rank] - (*gauges_)[rank].use(cell, next));
    }
    if (sure_rank_ && label.left[*sure_rank_] == kBroken) continue;
    if (!dominated(label)) push(label, open);
  }
}

LabelSpace::Label LabelSpace::label_for(const Request& request) const {
  Label label{.cost = {}, .place = PackedCell(request.start)};
  if (request.heading && steps_->model().turn_penalty > 0) {
    label.heading = direction_of(*request.heading);
  }
  for (std::size_t rank = 0; rank < gauges_->size(); ++rank) {
    label.left[rank] = unless_doomed(rank, request.start, (*gauges_)[rank].allowance(request.used));
  }
  return label;
}

Cost LabelSpace::unless_doomed(std::size_t rank, Cell cell, Cost left) const {
  return left < (*gauges_)[rank].least().at(cell) ? kBroken : left;
}

std::uint64_t LabelSpace::state_of(const Label& label) const {
  return steps_->grid().index_of(label.place.cell()) * (kAnyHeading + 1) + label.heading;
}

bool LabelSpace::dominated(const Label& label) const {
  NodeId id = newest_closed_.find(state_of(label));
  for (; id != kNoNode; id = labels_[id].next_closed) {
    if (labels_[id].cost <= label.cost && at_least(labels_[id].left, label.left)) return true;
  }
  return false;
}

// For the routes on from `label` that break no further limit. The others rank lower at any cost.
Cost LabelSpace::least_rest(const Label& label) const {
  Cost rest = to_goal_->at(label.place.cell());
  for (std::size_t rank = 0; rank < tradeoffs_->size(); ++rank) {
    if (label.left[rank] == kBroken) continue;
    rest = std::max(rest, (*tradeoffs_)[rank].bound(label.place.cell(), label.left[rank]));
  }
  return rest;
}

void LabelSpace::push(const Label& label, HeapQueue<NodeId>& open) {
  const Cost rest = least_rest(label);
  if (labels_.size() == (capacity_ != 0 ? capacity_ : kNoNode) ||
      kKeyOfBrokenLimit <= label.cost + rest) {
    overflowed_ = true;
    open.clear();
  }
  if (overflowed_) return;
  std::int64_t broken = 0;
  for (const Cost left : label.left) broken = 2 * broken + (left == kBroken ? 1 : 0);
  const auto id = static_cast<NodeId>(labels_.size());
  labels_.push_back(label);
  open.push(kKeyOfBrokenLimit * broken + label.cost + rest, id, nearest_then_oldest(rest, id));
}

}  // namespace veer
