// Lazy constraints addition search (LaCAM; Okumura, 2023): depth first over the positions of the
// whole group. Each visit to a state makes one successor, with a few more moves forced than the
// last time, so every successor comes up in the end and, given the work, the search is complete.
// Its schedules ramble, so this version then cuts out loops and lets each agent look for a better
// way among the others.

#include "group/joint_search.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "group/lane_swap.hpp"
#include "planners/group/schedule_search.hpp"
#include "search/work_slice.hpp"

namespace veer {
namespace {

// One visit decides a move for each agent.
constexpr std::int64_t kMostJointMoves = 1'000'000;
constexpr int kTighteningRounds = 4;

using Positions = std::vector<Cell>;

// Agents are named here by their place in `errands`.
class PositionSpace {
 public:
  PositionSpace(std::span<const Errand> errands, Random& random)
      : errands_(errands), random_(&random), step_(errands.front().steps->grid()) {}

  void start(HeapQueue<NodeId>& open) {
    Positions cells;
    for (const Errand& errand : errands_) cells.push_back(errand.start);
    reach(std::move(cells), kNoNode, open);
  }
  // The positions at each tick on the way to `goal`, less any stretch that one tick can replace.
  std::vector<Positions> way_to(NodeId goal) {
    std::vector<NodeId> chain;
    for (NodeId id = goal; id != kNoNode; id = nodes_[id].parent) chain.push_back(id);
    std::vector<Positions> way{nodes_[chain.back()].cells};
    for (auto at = chain.end() - 1; at != chain.begin();) {
      const Node& from = nodes_[*at];
      at = std::find_if(chain.begin(), at - 1,
                        [&](NodeId to) { return follows(from, nodes_[to].cells); });
      way.push_back(nodes_[*at].cells);
    }
    return way;
  }

  [[nodiscard]] bool close(NodeId id) const { return nodes_[id].tried < nodes_[id].trials.size(); }
  [[nodiscard]] Cell cell_of(NodeId id) const { return nodes_[id].cells.front(); }
  [[nodiscard]] bool is_goal(NodeId id) const {
    return std::ranges::max(nodes_[id].ticks_away) == 0;
  }

  void expand(NodeId id, HeapQueue<NodeId>& open) {
    push_on_top(id, open);
    Node& node = nodes_[id];
    const auto trial = static_cast<int>(node.tried++);
    Positions forced;
    for (int at = trial; at != 0; at = node.trials[at].before)
      forced.push_back(node.trials[at].cell);
    std::ranges::reverse(forced);
    if (forced.size() < node.order.size()) {
      const AgentId agent = node.order[forced.size()];
      for (const Cell cell : best_first(agent, node.cells[agent]))
        node.trials.push_back({trial, cell});
    }
    const auto wishes = [&](AgentId agent) { return wish_of(agent, node.cells[agent]); };
    if (auto next = step_.decide(node.cells, node.order, wishes, forced))
      reach(std::move(*next), id, open);
  }

 private:
  // The moves that the trial `before` forces, and `cell` for the next agent in order.
  struct Trial {
    int before = 0;
    Cell cell;
  };
  struct Node {
    Positions cells;
    NodeId parent = kNoNode;
    std::vector<int> ticks_away{};  // Since each agent was last on its goal.
    std::vector<AgentId> order{};   // Of those still on the map: the longest away first.
    std::vector<Trial> trials{Trial{}};
    std::size_t tried = 0;
  };

  void push_on_top(NodeId id, HeapQueue<NodeId>& open) { open.push(Cost(-++pushes_), id); }

  void reach(Positions cells, NodeId parent, HeapQueue<NodeId>& open) {
    std::uint64_t hash = 0;
    for (const Cell cell : cells) hash = Random(hash, std::bit_cast<std::uint64_t>(cell)).bits();
    const NodeId known = known_.find(hash);
    if (known != kNoNode && nodes_[known].cells == cells) return push_on_top(known, open);

    Node node{std::move(cells), parent};
    for (AgentId agent = 0; agent < std::ssize(errands_); ++agent) {
      const bool home = errands_[agent].may_end_at(node.cells[agent]);
      const int before = parent == kNoNode ? 0 : nodes_[parent].ticks_away[agent];
      node.ticks_away.push_back(home ? 0 : before + 1);
      if (!home || !errands_[agent].leaves()) node.order.push_back(agent);
    }
    std::ranges::stable_sort(node.order, {},
                             [&](AgentId agent) { return -node.ticks_away[agent]; });
    const auto id = static_cast<NodeId>(nodes_.size());
    nodes_.push_back(std::move(node));
    known_.set(hash, id);
    push_on_top(id, open);
  }

  JointStep::Wish wish_of(AgentId agent, Cell from) {
    Positions cells = best_first(agent, from);
    const AgentId partner = LaneSwap(errands_, step_).partner(agent, from, cells.front());
    if (partner != kNobody) std::ranges::reverse(cells);
    return {std::move(cells), partner};
  }

  Positions best_first(AgentId agent, Cell from) {
    const Errand& errand = errands_[agent];
    Positions cells = cells_within_a_step(*errand.steps, from);
    for (int left = static_cast<int>(cells.size()); left > 1; --left) {
      std::swap(cells[left - 1], cells[random_->below(left)]);
    }
    // Staying comes just after the steps that waste nothing.
    std::ranges::stable_sort(cells, {}, [&](Cell to) {
      return errand.cost_from(to) + (to == from ? Cost(1) : errand.steps->step(from, to));
    });
    return cells;
  }

  bool follows(const Node& from, const Positions& cells) {
    Positions forced;
    for (const AgentId agent : from.order) {
      const Cell here = from.cells[agent];
      if (here != cells[agent] && !errands_[agent].steps->step(here, cells[agent]).finite())
        return false;
      forced.push_back(cells[agent]);
    }
    return step_.decide(from.cells, from.order, {}, forced).has_value();
  }

  std::span<const Errand> errands_;
  Random* random_;
  JointStep step_;
  std::vector<Node> nodes_;
  StateTable known_;
  std::int64_t pushes_ = 0;
};

Schedule schedule_within(const std::vector<Positions>& way, std::size_t agent) {
  Schedule schedule;
  for (const Positions& cells : way) schedule.push_back(cells[agent]);
  while (schedule.size() > 1 && schedule.back() == schedule.end()[-2]) schedule.pop_back();
  return schedule;
}

void tighten(std::span<const Errand> errands, std::vector<Schedule>& schedules, Search& search) {
  Reservations reservations;
  for (std::size_t i = 0; i < errands.size(); ++i) reservations.add(errands[i], schedules[i]);
  ScheduleSearch alone;
  for (int round = 0; round < kTighteningRounds; ++round) {
    for (std::size_t i = 0; i < errands.size(); ++i) {
      reservations.remove(errands[i].agent, schedules[i]);
      if (auto better = alone.find(errands[i], reservations, search))
        schedules[i] = std::move(*better);
      reservations.add(errands[i], schedules[i]);
    }
  }
}

std::vector<Positions> find_joint_way(std::span<const Errand> errands, Random& random,
                                      Search& search) {
  PositionSpace space(errands, random);
  BestFirst<NodeId, HeapQueue> loop(0);
  space.start(loop.restart());
  const WorkSlice slice(search, kMostJointMoves / std::max<std::int64_t>(std::ssize(errands), 5));
  if (loop.run(space, search) != Progress::kFound) return {};
  return space.way_to(loop.goal());
}

}  // namespace

std::optional<std::vector<Schedule>> search_jointly(std::span<const Errand> errands, Random& random,
                                                    Search& search) {
  const std::vector<Positions> way = find_joint_way(errands, random, search);
  if (way.empty()) return std::nullopt;
  std::vector<Schedule> schedules;
  for (std::size_t agent = 0; agent < errands.size(); ++agent)
    schedules.push_back(schedule_within(way, agent));
  tighten(errands, schedules, search);
  return schedules;
}

}  // namespace veer
