// ARA* (Likhachev, Gordon and Thrun, 2003). The bound comes from the open nodes, not from the
// weight, so it holds though estimates are sharpened as the search goes and the first round ends at
// the first route.

#include "pose/search/lattice_search.hpp"

#include <algorithm>
#include <utility>

namespace veer::lattice {
namespace {

// Weights of the estimate, in hundredths. A high one makes routes weave, and a low one lingers
// wherever the body has more trouble than a point. So the first round raises it only while it
// lingers.
constexpr std::int64_t kFirstWeight = 118;
constexpr std::int64_t kSecondWeight = 130;  // That round does not end at its first route.
constexpr std::int64_t kWeightRise = 25;
constexpr std::int64_t kHighestWeight = 200;
constexpr std::int64_t kLingering = 150;  // Expansions that get no nearer.
constexpr std::size_t kMostEntriesTried = 1024;
constexpr std::int64_t kWorkOfALink = 16;

}  // namespace

LatticeSearch::LatticeSearch(const Lattice& lattice, const Ends& ends, WatchedArea& watched,
                             std::size_t capacity)
    : lattice_(&lattice),
      ends_(&ends),
      watched_(&watched),
      nodes_(capacity, lattice.spacing()),
      queue_(2 * capacity + kMostEntriesTried) {
  untried_.reserve(kMostEntriesTried);
}

void LatticeSearch::restart(GridEstimate& estimate, Cost known) {
  estimate_ = &estimate;
  nodes_.clear();
  queue_.clear();
  stage_ = Stage::kSeeding;
  weight_ = kFirstWeight;
  is_first_round_ = true;
  nearest_ = horizon_ = Cost::infinite();
  best_ = known;
  has_news_ = has_found_ = is_full_ = is_in_doubt_ = false;
  lingered_ = 0;
}

void LatticeSearch::begin(GridEstimate& estimate, Cost known) {
  restart(estimate, known);
  joins_ = {};
}

void LatticeSearch::begin_rejoining(GridEstimate& estimate,
                                    std::span<const LatticeRoute::Hop> hops) {
  restart(estimate, Cost::infinite());
  joins_ = hops;
  for (const LatticeRoute::Hop& hop : hops) is_full_ = nodes_.add(hop.state) == kNoNode;
}

// An entry that leads straight onto the old route is tried at once, so that the route stays.
void LatticeSearch::seed() {
  const std::span<const Ends::Entry> entries = ends_->entries();
  untried_.assign(entries.size(), true);
  if (const Ramp direct = ends_->direct(best_); direct.cost.finite())
    finish_at(kNoNode, direct.cost);
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const NodeId known = nodes_.find(entries[i].state);
    if (known < joins_.size()) {
      reach(entries[i].state, known, ends_->enter(entries[i]).cost, kNoNode, i);
    } else {
      push(kEntry | static_cast<NodeId>(i), entries[i].least, Cost{});
    }
  }
  stage_ = Stage::kExpanding;
}

Progress LatticeSearch::run(Search& search) {
  if (stage_ == Stage::kSeeding) seed();
  while (stage_ != Stage::kDone) {
    if (stage_ == Stage::kExpanding) {
      const bool is_over = expand_all(search);
      if (is_full_ || queue_.overflowed() || !estimate_->is_aimed()) return Progress::kOverflowed;
      if (!is_over) return Progress::kPaused;
      if (!joins_.empty() && best_.finite()) break;
      choose_weight();
      start_ranking();
    }
    if (!rank(search)) return Progress::kPaused;
    stage_ = queue_.empty() && !horizon_.finite() ? Stage::kDone : Stage::kExpanding;
    if (best_.finite()) break;
  }
  return best_.finite() ? Progress::kFound : Progress::kExhausted;
}

bool LatticeSearch::is_past_trouble() const {
  return weight_ > kFirstWeight &&
         nearest_ + lattice_->least_cost_of(lattice_->reach()) < lingered_at_;
}

// Once it is past its trouble, what it left behind is set aside, or the low weight would lead back.
void LatticeSearch::choose_weight() {
  if (best_.finite()) {
    weight_ = is_first_round_ ? kSecondWeight : 100 + (weight_ - 100) / 12 * 6;
    is_first_round_ = false;
    horizon_ = Cost::infinite();
  } else if (is_past_trouble()) {
    weight_ = kFirstWeight;
    horizon_ = lingered_at_;
  } else {
    if (weight_ == kHighestWeight || queue_.empty()) horizon_ = Cost::infinite();
    weight_ = std::min(weight_ + kWeightRise, kHighestWeight);
    lingered_at_ = nearest_;
  }
}

void LatticeSearch::doubt() {
  is_in_doubt_ = true;
  if (stage_ == Stage::kDone || stage_ == Stage::kRanking) start_ranking();
}

// Returns whether the round is over.
bool LatticeSearch::expand_all(Search& search) {
  while (queue_.may_hold_below(best_)) {
    const bool lingers = lingered_ > kLingering && (weight_ < kHighestWeight || horizon_.finite());
    if (is_first_round_ && (has_found_ || lingers || is_past_trouble())) break;
    if (!search.may_work() || is_full_ || queue_.overflowed()) return false;
    const auto [key, item] = queue_.pop();
    const bool is_entry = (item & kEntry) != 0;
    if (!is_entry && (!nodes_[item].is_open || nodes_[item].is_spent ||
                      key != key_of(nodes_[item].cost, nodes_[item].estimate))) {
      continue;
    }
    const Cell cell = (is_entry ? ends_->entries()[item ^ kEntry].state : nodes_[item].state).cell;
    if (!estimate_->sharpen(cell, search)) {
      queue_.push(key, item, item);
      return false;
    }
    is_entry ? try_entry(item ^ kEntry, key, search) : expand(item, search);
    search.count_work(lattice_->ground().take_work());
  }
  return true;
}

void LatticeSearch::try_entry(std::size_t index, Cost key, Search& search) {
  const Ends::Entry& entry = ends_->entries()[index];
  const Cost estimate = estimate_at(entry.state);
  if (key < key_of(entry.least, estimate)) {
    return push(kEntry | static_cast<NodeId>(index), entry.least, estimate);
  }
  untried_[index] = false;
  search.count_work(kWorkOfALink);
  const NodeId known = nodes_.find(entry.state);
  const Ramp ramp = ends_->enter(entry, known == kNoNode ? Cost::infinite() : nodes_[known].cost);
  reach(entry.state, known, ramp.cost, kNoNode, index);
}

void LatticeSearch::expand(NodeId id, Search& search) {
  Node& node = nodes_[id];
  if (const Cost estimate = estimate_at(node.state); node.estimate < estimate) {
    return push(id, node.cost, node.estimate = estimate);
  }
  node.is_open = false;
  node.is_spent = true;
  const State state = node.state;
  const Cost cost = node.cost;
  const std::span<const Move> moves = lattice_->moves_from(state);
  lingered_ = node.estimate < nearest_ ? 0 : lingered_ + 1;
  nearest_ = std::min(nearest_, node.estimate);
  search.count_expansion();
  search.count_work(static_cast<std::int64_t>(moves.size()));
  watched_->watch(state.cell);
  if (ends_->may_exit(state.cell) ||
      ends_->distance_to_goal(state.cell) <= 2 * ends_->goal_radius()) {
    search.count_work(kWorkOfALink * ends_->goal_count());
    const Cost rest = ends_->exit(state, best_.finite() ? best_ - cost : best_).cost;
    if (rest.finite()) finish_at(id, cost + rest);
  }
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const State next = moves[i].end_from(state);
    const NodeId known = nodes_.find(next);
    if (known != kNoNode && nodes_[known].cost <= cost + moves[i].least) continue;
    if (!ends_->allows(state.pose(), moves[i].motion.curve.arcs())) continue;
    reach(next, known, cost + lattice_->cost_of(state, moves[i]), id, i);
  }
}

void LatticeSearch::reach(State state, NodeId known, Cost cost, NodeId parent, std::size_t via) {
  if (!cost.finite() || (known != kNoNode && nodes_[known].cost <= cost)) return;
  const NodeId id = known != kNoNode ? known : nodes_.add(state);
  if (id == kNoNode) {
    is_full_ = true;
    return;
  }
  Node& node = nodes_[id];
  node.estimate = estimate_at(state);
  node.cost = cost;
  node.parent = parent;
  node.via = static_cast<std::uint16_t>(via);
  node.is_open = true;
  if (id < joins_.size()) {
    if (cost + joins_[id].rest < best_) finish_at(id, cost + joins_[id].rest);
  } else if (!node.is_spent) {
    push(id, cost, node.estimate);
  }
}

void LatticeSearch::finish_at(NodeId node, Cost cost) {
  best_ = cost;
  last_node_ = node;
  has_news_ = has_found_ = true;
}

Cost LatticeSearch::estimate_at(State state) const {
  const Cost by_grid = estimate_->at(state.cell).least;
  return joins_.empty() ? ends_->least_cost_from(state, by_grid) : by_grid;
}

Cost LatticeSearch::key_of(Cost cost, Cost estimate) const {
  if (!estimate.finite()) return estimate;
  return cost + Cost(estimate.units() * weight_ / 100);
}

void LatticeSearch::push(NodeId item, Cost cost, Cost estimate) {
  if (cost + estimate < best_ && estimate < horizon_) {
    queue_.push(key_of(cost, estimate), item, nearest_then_oldest(estimate, item));
  }
}

void LatticeSearch::start_ranking() {
  stage_ = Stage::kRanking;
  queue_.clear();
  ranked_ = 0;
  least_cost_ = best_;
  renews_estimates_ = std::exchange(is_in_doubt_, false) || renews_estimates_;
  lingered_ = 0;
  for (std::size_t i = 0; i < untried_.size(); ++i) {
    if (!untried_[i]) continue;
    const Ends::Entry& entry = ends_->entries()[i];
    const Cost estimate = estimate_at(entry.state);
    least_cost_ = std::min(least_cost_, entry.least + estimate);
    push(kEntry | static_cast<NodeId>(i), entry.least, estimate);
  }
}

bool LatticeSearch::rank(Search& search) {
  constexpr NodeId kNodesInAUnit = 8;
  for (; ranked_ < nodes_.size(); ++ranked_) {
    if (ranked_ % kNodesInAUnit == 0) {
      if (!search.may_work()) return false;
      search.count_work(1);
    }
    Node& node = nodes_[ranked_];
    node.is_spent = false;
    if (!node.is_open) continue;
    if (renews_estimates_) node.estimate = estimate_at(node.state);
    least_cost_ = std::min(least_cost_, node.cost + node.estimate);
    push(ranked_, node.cost, node.estimate);
  }
  renews_estimates_ = false;
  return true;
}

std::optional<std::size_t> LatticeSearch::take(LatticeRoute& route) {
  has_news_ = false;
  route.hops.clear();
  if (last_node_ == kNoNode) {
    route.entry = ends_->direct();
    return std::nullopt;
  }
  const Move* onwards = nullptr;
  NodeId id = last_node_;
  for (;; id = nodes_[id].parent) {
    const Node& node = nodes_[id];
    route.hops.push_back({node.state, onwards});
    if (node.parent == kNoNode) break;
    onwards = &lattice_->moves_from(nodes_[node.parent].state)[node.via];
  }
  std::ranges::reverse(route.hops);
  route.entry = ends_->enter(ends_->entries()[nodes_[id].via]);
  return last_node_ < joins_.size() ? std::optional<std::size_t>(last_node_) : std::nullopt;
}

}  // namespace veer::lattice
