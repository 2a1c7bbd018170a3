// Hierarchical search, after HPA* (Botea, Müller and Schaeffer, 2004): A* over the portals between
// regions gives a coarse route, and short searches on the grid refine it. It is complete, but not
// exact, because the coarse route crosses each border at its middle.
//
// Unlike the paper's, the regions are rooms where the map has any. The ends are joined to their
// portals by an estimate, not a search. A leg that would end at a wide portal aims one further and
// only its first part is kept, which straightens the route without a pass to smooth it.

#include "grid/hierarchy/hierarchical.hpp"

#include <utility>
#include <vector>

#include "fields/regions/region_graph.hpp"
#include "grid/base/grid_planner.hpp"
#include "grid/base/path_cursor.hpp"
#include "grid/base/upkeep.hpp"
#include "grid/best_first/leg_search.hpp"
#include "search/node_labels.hpp"

namespace veer {
namespace {

// The state space of the coarse route: a state is a portal just passed.
struct CoarseSpace {
  const StepCosts& steps;
  const RegionGraph& graph;
  NodeLabels& labels;
  Cell goal;
  RegionId goal_region;

  bool close(PortalId portal) { return labels.close(portal); }
  [[nodiscard]] Cell cell_of(PortalId portal) const { return graph.portal(portal).cells.min; }
  [[nodiscard]] bool is_goal(PortalId portal) const {
    return graph.portal(portal).region == goal_region;
  }

  template <class Queue>
  void start(Cell cell, Queue& open) {
    const Portals exits = graph.portals_of(graph.map().region_at(cell));
    for (PortalId exit = exits.first; exit < exits.end; ++exit) {
      const PortalId next = graph.portal(exit).twin;
      reach(next, steps.lower_bound(cell_of(next) - cell), next, open);
    }
  }

  template <class Queue>
  void expand(PortalId entry, Queue& open) {
    const Cost cost = labels.cost(entry);
    const Portals exits = graph.portals_of(graph.portal(entry).region);
    for (PortalId exit = exits.first; exit < exits.end; ++exit) {
      const Cost next_cost = cost + graph.crossing_cost(entry, exit);
      // There is no gain in leaving by a portal that was entered for less.
      if (next_cost < labels.cost(exit)) reach(graph.portal(exit).twin, next_cost, entry, open);
    }
  }

  template <class Queue>
  void reach(PortalId portal, Cost cost, PortalId parent, Queue& open) {
    if (!labels.improve(portal, cost, parent)) return;
    open.push(cost + steps.lower_bound(goal - cell_of(portal)), portal);
  }
};

class HierarchicalPlanner final : public GridPlanner {
 public:
  HierarchicalPlanner(const Grid& grid, const PlannerOptions& options)
      : GridPlanner(grid, options, {.complete = true}),
        graph_(steps(), Passing::kAtTheMiddle),
        loop_(options.capacity, kCoarseBucketBits),
        legs_(steps(), options.capacity),
        capacity_(options.capacity) {
    set_up();
    legs_.touch();
    while (!graph_.ready()) graph_.advance();
    labels_.reserve(graph_.portal_capacity());
    if (capacity_ != 0) marks_.reserve(graph_.portal_capacity() + 1);
    // A full route, and the leg that shows it to be too long.
    refined_.reserve(2 * capacity_);
  }

 private:
  static constexpr int kCoarseBucketBits = 19;  // Nearly one step.

  static constexpr int kWidestBindingPortal = 2;

  enum class Job : std::uint8_t { kPreparing, kSearching, kRefining };

  // A cell of the coarse route.
  struct Mark {
    Cell cell;
    bool binding = true;  // The route gains next to nothing by passing anywhere else.
  };

  void reset() override {
    graph_.reset();
    legs_.reset();
  }
  void read_rows(int first_row, int end_row) override { legs_.read_rows(first_row, end_row); }
  void apply(std::span<const Change> changes) override {
    graph_.apply(changes);
    legs_.apply(changes);
  }

  void begin(const Request& /*request*/) override { job_ = Job::kPreparing; }

  Outcome resume(Search& search) override {
    if (!make_ready(graph_, search)) return Outcome::paused();
    Progress progress = job_ == Job::kRefining ? Progress::kFound : find_coarse_route(search);
    if (progress == Progress::kFound) progress = refine(search);
    if (progress != Progress::kFound) return outcome_without_route(progress);
    search.path() = refined_;
    return Outcome::found(steps().along(refined_));
  }

  Progress find_coarse_route(Search& search) {
    const Request& request = search.request();
    CoarseSpace space{steps(), graph_, labels_, request.goal, graph_.map().region_at(request.goal)};
    marks_.assign(1, {request.goal});
    if (graph_.map().region_at(request.start) != space.goal_region) {
      if (std::exchange(job_, Job::kSearching) == Job::kPreparing) {
        labels_.restart(graph_.portal_limit());
        space.start(request.start,
                    loop_.restart(steps().lower_bound(request.goal - request.start)));
      }
      const Progress progress = loop_.run(space, search);
      if (progress != Progress::kFound) return progress;
      labels_.trace_back(
          loop_.goal(), [&](PortalId portal) { marks_.push_back(mark_of(graph_.portal(portal))); });
    }
    job_ = Job::kRefining;
    refined_.clear();
    refined_.extend_to(request.start);
    aim_next_leg();
    return Progress::kFound;
  }

  [[nodiscard]] Mark mark_of(const Portal& portal) const {
    const Cell cell = portal.cells.min;
    const Offset back = graph_.portal(portal.twin).cells.min - cell;
    int width = 1;
    for (const Offset along : {Offset{back.dy, back.dx}, Offset{-back.dy, -back.dx}}) {
      for (Cell side = cell + along;
           width <= kWidestBindingPortal && steps().open(side) && steps().open(side + back);
           side = side + along) {
        ++width;
      }
    }
    return {cell, width <= kWidestBindingPortal};
  }

  void aim_next_leg() {
    if (!marks_.back().binding) marks_.pop_back();
    legs_.begin(refined_.end(), marks_.back().cell);
  }

  Progress refine(Search& search) {
    for (;; aim_next_leg()) {
      const Progress progress = legs_.run(search);
      if (progress != Progress::kFound) return progress;
      if (marks_.back().binding) {
        for (const Cell corner : legs_.leg().corners()) refined_.extend_to(corner);
        marks_.pop_back();
      } else {
        keep_first_part(legs_.leg());
      }
      if (capacity_ != 0 && refined_.corners().size() > capacity_) return Progress::kOverflowed;
      if (marks_.empty()) return Progress::kFound;
    }
  }

  // Up to where the leg enters the last region before its end.
  void keep_first_part(const Path& leg) {
    const std::span<const Cell> corners = leg.corners();
    if (corners.size() < 2) return;
    const Cell last_but_one = leg.end() + unit_step(corners[corners.size() - 2] - leg.end());
    const RegionId last_region = graph_.map().region_at(last_but_one);
    PathCursor place(leg);
    while (graph_.map().region_at(place.cell()) != last_region) {
      const Offset step = place.next() - place.cell();
      place.advance();
      if (place.next() - place.cell() != step) refined_.extend_to(place.cell());
    }
    refined_.extend_to(place.cell());
  }

  RegionGraph graph_;
  NodeLabels labels_;
  BestFirst<PortalId, BucketQueue> loop_;
  LegSearch legs_;
  std::size_t capacity_;
  Job job_ = Job::kPreparing;
  std::vector<Mark> marks_;  // What is left of the coarse route, goal first.
  Path refined_;
};

}  // namespace

std::unique_ptr<Planner> make_hierarchical(const Grid& grid, const PlannerOptions& options) {
  return std::make_unique<HierarchicalPlanner>(grid, options);
}

}  // namespace veer
