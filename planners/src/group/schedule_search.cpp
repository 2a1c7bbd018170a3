// A* over space and time with a table of reservations (Silver, "Cooperative Pathfinding", 2005),
// estimating by the agent's true distances. A state is a cell and a gap between its reservations
// (Phillips and Likhachev, "SIPP", 2011), so waiting adds no states. A schedule meets nobody.
// Steps have prices here, and each state keeps only its cheapest arrival, so a schedule that needs
// an earlier but dearer one can be missed.

#include "planners/group/schedule_search.hpp"

#include <algorithm>

#include "core/directions.hpp"

namespace veer {
namespace {

constexpr int kCellsBesideGuide = 2;
constexpr double kCostOverGuide = 1.03;
constexpr int kSpareWaits = 2;
constexpr int kRestPerHaste = 4;

}  // namespace

std::optional<Schedule> ScheduleSearch::find(const Errand& errand, const Reservations& others,
                                             Search& search) {
  limit_ = Cost::infinite();
  return run(errand, others, search);
}

std::optional<Schedule> ScheduleSearch::find_near(const Schedule& guide, const Errand& errand,
                                                  const Reservations& others, Search& search) {
  const StepCosts& steps = *errand.steps;
  beside_guide_.clear();
  guided_rests_.clear();
  Cost rest;
  int moves = 0;
  for (std::size_t i = guide.size(); i-- > 0;) {
    if (i + 1 < guide.size() && guide[i] != guide[i + 1]) {
      rest += steps.step(guide[i], guide[i + 1]);
      ++moves;
    }
    for_each_cell(Box::around(guide[i], kCellsBesideGuide).clipped(steps.grid().bounds()),
                  [&](Cell cell) {
                    const Cost offer = rest + steps.lower_bound(guide[i] - cell);
                    if (const NodeId known = beside_guide_.find(steps.grid().index_of(cell));
                        known != kNoNode) {
                      guided_rests_[known] = std::min(guided_rests_[known], offer);
                    } else {
                      beside_guide_.set(steps.grid().index_of(cell),
                                        static_cast<NodeId>(guided_rests_.size()));
                      guided_rests_.push_back(offer);
                    }
                  });
  }
  limit_ =
      Cost::of_cells(steps.along(path_through(guide), errand.heading).cells() * kCostOverGuide);
  // However it goes, it cannot rest on that goal until the last of the others has passed.
  const auto visitors = others.stays_at(guide.back());
  const int wait = visitors.empty() ? 0 : visitors.back().ticks.last + 1 - moves;
  if (wait > 0 && wait < kForever / 2 && !errand.leaves())
    limit_ += steps.lower_bound({1, 0}) * (wait + kSpareWaits);
  return run(errand, others, search);
}

Cost ScheduleSearch::rest_from(Cell cell) const {
  if (!limit_.finite()) return errand_.cost_from(cell);
  const NodeId known = beside_guide_.find(errand_.steps->grid().index_of(cell));
  return known != kNoNode ? guided_rests_[known] : Cost::infinite();
}

std::optional<Schedule> ScheduleSearch::run(const Errand& errand, const Reservations& others,
                                            Search& search) {
  errand_ = errand;
  others_ = &others;
  nodes_.clear();
  best_node_.clear();
  reach({errand.start, Reservations::gap(others.stays_at(errand.start), 0), errand.heading, Cost{}},
        0, loop_.restart());
  if (loop_.run(*this, search) != Progress::kFound) return std::nullopt;
  return schedule_to(loop_.goal());
}

bool ScheduleSearch::is_goal(NodeId id) const {
  return (nodes_[id].ticks.last == kForever || errand_.leaves()) &&
         errand_.may_end_at(nodes_[id].cell);
}

void ScheduleSearch::expand(NodeId id, HeapQueue<NodeId>& open) {
  const Node node = nodes_[id];
  const StepCosts& steps = *errand_.steps;
  for (const Offset move : steps.moves()) {
    const Cost price = price_of_move(steps, node.cell, node.cell + move, node.heading);
    if (price.finite()) enter(id, move, price, open);
  }
}

// Takes `move` as early as it can into each gap of the next cell.
void ScheduleSearch::enter(NodeId from, Offset move, Cost price, HeapQueue<NodeId>& open) {
  const Node node = nodes_[from];
  const Cell next = node.cell + move;
  if (limit_.finite() && limit_ < node.cost + price + rest_from(next)) return;
  const Cost wait = errand_.steps->lower_bound({1, 0});
  const auto heading = errand_.steps->model().turn_penalty > 0 ? std::optional(move) : std::nullopt;
  const auto stays = others_->stays_at(next);
  for (std::size_t index = 0; index <= stays.size(); ++index) {
    const Ticks gap = Reservations::gap(stays, index);
    const int latest = std::min(node.ticks.last, gap.last - 1);
    int departure = std::max(node.ticks.first, gap.first - 1);
    while (departure <= latest && others_->bars(node.cell, next, departure)) ++departure;
    if (departure > latest) continue;
    const Cost cost = node.cost + wait * (departure - node.ticks.first) + price;
    reach({next, {departure + 1, gap.last}, heading, cost, from}, index, open);
  }
}

void ScheduleSearch::reach(Node node, std::size_t gap, HeapQueue<NodeId>& open) {
  const std::uint64_t facing = node.heading ? direction_of(*node.heading) : kDirections;
  node.state = std::uint64_t{gap} << 34 | facing << 30 | errand_.steps->grid().index_of(node.cell);
  const NodeId rival = best_node_.find(node.state);
  if (rival != kNoNode && nodes_[rival].cost <= node.cost) return;
  const Cost rest = rest_from(node.cell);
  if (limit_ < node.cost + rest) return;
  const auto id = static_cast<NodeId>(nodes_.size());
  nodes_.push_back(node);
  best_node_.set(node.state, id);
  // The limit already bounds the cost, so a guided search presses on and mends a meeting close by.
  const Cost haste = limit_.finite() ? Cost(rest.units() / kRestPerHaste) : Cost{};
  open.push(node.cost + rest + haste, id, nearest_then_oldest(rest, id));
}

Schedule ScheduleSearch::schedule_to(NodeId goal) const {
  Schedule schedule(nodes_[goal].ticks.first + 1);
  auto end = schedule.end();
  for (NodeId id = goal; id != kNoNode; id = nodes_[id].parent) {
    const auto arrival = schedule.begin() + nodes_[id].ticks.first;
    std::fill(arrival, end, nodes_[id].cell);
    end = arrival;
  }
  return schedule;
}

}  // namespace veer
