// The portals heuristic, after the gateway heuristic of Björnsson and Halldórsson (2006). A route
// must leave its region by some portal, so it costs at least the distance to one plus the least
// cost from there on. It never overestimates, on any map and after any change. It is nearly exact
// where portals are narrow doors, and adds little on open ground, where they are whole sides.
//
// Unlike the paper's, it keeps no table of all pairs, which one change would outdate: for each
// goal it searches the graph of portals once, backwards.

#include "grid/hierarchy/portals.hpp"

#include <algorithm>
#include <optional>

#include "fields/regions/region_graph.hpp"
#include "grid/base/upkeep.hpp"
#include "planners/search/best_first.hpp"
#include "planners/search/heap_queue.hpp"
#include "search/node_labels.hpp"

namespace veer {
namespace {

// A state is a portal just passed, and its cost is the least from there to the goal.
struct BackwardPortalSpace {
  const RegionGraph& graph;
  NodeLabels& labels;

  bool close(PortalId portal) { return labels.close(portal); }
  [[nodiscard]] Cell cell_of(PortalId portal) const { return graph.portal(portal).cells.min; }
  static bool is_goal(PortalId /*portal*/) { return false; }

  template <class Queue>
  void expand(PortalId portal, Queue& open) {
    const PortalId exit = graph.portal(portal).twin;
    const Portals entries = graph.portals_of(graph.portal(exit).region);
    for (PortalId entry = entries.first; entry < entries.end; ++entry) {
      const Cost cost = labels.cost(portal) + graph.crossing_cost(entry, exit);
      if (labels.improve(entry, cost, portal)) open.push(cost, entry);
    }
  }
};

class PortalsHeuristic final : public MapHeuristic {
 public:
  PortalsHeuristic(const StepCosts& steps, std::size_t capacity)
      : steps_(&steps), graph_(steps, Passing::kAnywhere), loop_(capacity) {
    labels_.reserve(graph_.portal_capacity());
  }

  void reset() override {
    graph_.reset();
    goal_.reset();
  }

  void apply(std::span<const Change> changes) override {
    graph_.apply(changes);
    if (!graph_.ready()) goal_.reset();
  }

  bool prepare(Search& search) override {
    if (!make_ready(graph_, search)) return false;
    if (goal_ != search.request().goal) begin(search.request().goal);
    BackwardPortalSpace space{graph_, labels_};
    progress_ = loop_.run(space, search);
    return progress_ != Progress::kPaused;
  }

  [[nodiscard]] Cost estimate(Cell cell) const override {
    const RegionId region = graph_.map().region_at(cell);
    // A search that outgrew its fixed capacity has left costs that are too high.
    if (region == goal_region_ || progress_ == Progress::kOverflowed) return {};
    Cost least = Cost::infinite();
    const Portals exits = graph_.portals_of(region);
    for (PortalId exit = exits.first; exit < exits.end; ++exit) {
      const PortalId next = graph_.portal(exit).twin;
      least = std::min(least, gap_between(cell, next) + labels_.cost(next));
    }
    return least;
  }

 private:
  [[nodiscard]] Cost gap_between(Cell cell, PortalId portal) const {
    return steps_->lower_bound(graph_.portal(portal).cells.nearest_to(cell) - cell);
  }

  void begin(Cell goal) {
    goal_ = goal;
    goal_region_ = graph_.map().region_at(goal);
    labels_.restart(graph_.portal_limit());
    HeapQueue<PortalId>& open = loop_.restart();
    // One of several goals may be blocked.
    if (goal_region_ == kNoRegion) return;
    const Portals entries = graph_.portals_of(goal_region_);
    for (PortalId entry = entries.first; entry < entries.end; ++entry) {
      labels_.improve(entry, gap_between(goal, entry), entry);
      open.push(labels_.cost(entry), entry);
    }
  }

  const StepCosts* steps_;
  RegionGraph graph_;
  NodeLabels labels_;
  BestFirst<PortalId, HeapQueue> loop_;
  std::optional<Cell> goal_;  // Of the search in loop_, while that is still right.
  RegionId goal_region_ = kNoRegion;
  Progress progress_ = Progress::kPaused;
};

}  // namespace

std::unique_ptr<MapHeuristic> make_portals_heuristic(const StepCosts& steps, std::size_t capacity) {
  return std::make_unique<PortalsHeuristic>(steps, capacity);
}

}  // namespace veer
