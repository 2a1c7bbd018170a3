// A* over pairs of cells, for a traveller and a ferry that move at the same time, as proposed by
// Rossi ("L'algorithme A*"). There are too many pairs for an array, so they are in a hash table.
// Where the article estimates by a meeting point on the shore, this uses a true lower bound, so
// the itinerary is a quickest one unless the estimate is given a weight above 1.

#include "planners/group/ferry/ferry_search.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "search/work_slice.hpp"

namespace veer {
namespace {

constexpr std::int64_t kUsualFerryExpansions = 2'000'000;

// Where one of the two can be after a tick, with staying first.
class FerryOptions {
 public:
  struct Option {
    Cell cell;
    Cost cost;
  };

  template <class Price>
  FerryOptions(Cell from, std::span<const Offset> moves, Price price) : options_{{{from, {}}}} {
    for (const Offset move : moves) {
      const Cost cost = price(from + move);
      if (cost.finite()) options_[count_++] = {from + move, cost};
    }
  }
  [[nodiscard]] std::span<const Option> all() const { return std::span(options_).first(count_); }

 private:
  std::array<Option, 9> options_;
  std::size_t count_ = 1;
};

}  // namespace

FerrySearch::FerrySearch(const Grid& grid, const PlannerOptions& options, const FerryRules& rules,
                         std::vector<Cell> goals)
    : moves_(grid, options.costs, rules),
      goals_(std::move(goals)),
      estimate_(moves_, goals_),
      estimate_weight_(options.heuristic_weight),
      most_expansions_(options.give_up_after != 0 ? options.give_up_after : kUsualFerryExpansions),
      cursor_(grid) {}

Outcome FerrySearch::plan(FerryState start, Search& search) {
  catch_up();
  itinerary_.erase(itinerary_.begin(), std::ranges::find(itinerary_, start));
  if (!itinerary_.empty()) return Outcome::found(itinerary_cost());

  const auto open = [&](Cell cell) { return moves_.anywhere().open(cell); };
  if (!open(start.traveller)) return {Status::kNoPath, Reason::kStartBlocked};
  if (std::ranges::none_of(goals_, open)) return {Status::kNoPath, Reason::kGoalBlocked};
  if (asked_ != start) {
    asked_ = start;
    failure_.reset();
    nodes_.clear();
    estimate_.aim(start);
  }
  if (failure_) return *failure_;
  const Outcome outcome = search_from(start, search);
  if (outcome.status == Status::kFound) {
    asked_.reset();
  } else if (outcome.status != Status::kPending) {
    failure_ = outcome;
  }
  return outcome;
}

void FerrySearch::catch_up() {
  const StepCosts& steps = moves_.anywhere();
  const auto forget = [&] {
    itinerary_.clear();
    asked_.reset();
  };
  cursor_.drain(
      [&](Change change) {
        if (steps.straight_onto(change.before) != steps.straight_onto(change.after)) forget();
      },
      forget);
}

Outcome FerrySearch::search_from(FerryState start, Search& search) {
  if (nodes_.empty()) {
    if (!estimate_.prepare(search)) return Outcome::paused();
    best_node_.clear();
    reach(start, kNoNode, {}, loop_.restart());
    expansions_left_ = std::min<std::int64_t>(most_expansions_, kNoNode / 81);
  }
  const WorkSlice slice(search, expansions_left_);
  const Progress progress = loop_.run(*this, search);
  expansions_left_ -= slice.spent();
  if (progress == Progress::kPaused && expansions_left_ <= 0)
    return Outcome::gave_up(Reason::kExhausted);
  if (progress != Progress::kFound) return outcome_without_route(progress);
  for (NodeId id = loop_.goal(); id != kNoNode; id = nodes_[id].parent)
    itinerary_.push_back(nodes_[id].state());
  std::ranges::reverse(itinerary_);
  return Outcome::found(itinerary_cost());
}

bool FerrySearch::close(NodeId id) {
  return nodes_[id].closed = best_node_.find(key_of(nodes_[id].state())) == id;
}

void FerrySearch::expand(NodeId id, HeapQueue<NodeId>& open) {
  const FerryState now = nodes_[id].state();
  const std::span<const Offset> steps = moves_.anywhere().moves();
  const FerryOptions sailings(now.ferry, steps,
                              [&](Cell to) { return moves_.sail(now.ferry, to); });
  if (now.aboard()) {
    for (const auto& sailing : sailings.all().subspan(1))
      reach({sailing.cell, sailing.cell}, id, sailing.cost, open);
    for (const Offset step : steps) {
      reach({now.ferry + step, now.ferry}, id, moves_.transfer(now.ferry, now.ferry + step), open);
    }
    return;
  }
  reach({now.ferry, now.ferry}, id, moves_.transfer(now.traveller, now.ferry), open);
  const FerryOptions walks(now.traveller, steps,
                           [&](Cell to) { return moves_.walk(now.traveller, to); });
  for (const auto& walk : walks.all()) {
    for (const auto& sailing : sailings.all()) {
      reach({walk.cell, sailing.cell}, id, std::max(walk.cost, sailing.cost), open);
    }
  }
}

void FerrySearch::reach(FerryState state, NodeId parent, Cost tick, HeapQueue<NodeId>& open) {
  if (!tick.finite()) return;
  Node node{tick, PackedCell(state.traveller), PackedCell(state.ferry), parent};
  node.has_ridden = state.aboard();
  if (parent != kNoNode) {
    const Node& before = nodes_[parent];
    node.cost += before.cost;
    node.has_ridden |= before.has_ridden;
    node.steps = before.steps + (before.traveller != node.traveller ? 1 : 0) +
                 (before.ferry != node.ferry ? 1 : 0);
  }
  const NodeId rival = best_node_.find(key_of(state));
  if (rival != kNoNode && nodes_[rival].cost <= node.cost) {
    Node& known = nodes_[rival];
    if (known.cost == node.cost && !known.closed && node.steps < known.steps) known = node;
    return;
  }
  const auto [rest, both] =
      estimate_(state, node.has_ridden ? std::nullopt : std::optional(node.cost));
  if (!rest.finite()) return;
  const auto id = static_cast<NodeId>(nodes_.size());
  nodes_.push_back(node);
  best_node_.set(key_of(state), id);
  // The one with time to spare may be in very many places at the same bound. Sending it ahead
  // finds an itinerary without trying them all.
  open.push(node.cost + Cost::of_cells(rest.cells() * estimate_weight_), id,
            nearest_then_oldest(both, id));
}

std::uint64_t FerrySearch::key_of(FerryState state) const {
  const Grid& grid = moves_.anywhere().grid();
  return std::uint64_t{grid.index_of(state.traveller)} << 32 | grid.index_of(state.ferry);
}

Cost FerrySearch::itinerary_cost() const {
  Cost total;
  for (std::size_t i = 1; i < itinerary_.size(); ++i)
    total += moves_.tick(itinerary_[i - 1], itinerary_[i]);
  return total;
}

}  // namespace veer
