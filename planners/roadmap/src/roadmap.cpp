// A roadmap on a constrained Delaunay triangulation of free space (as in Kallmann, 2005): A* over
// the midpoints of the triangles' shared edges, or over their centroids, picks a channel, and the
// route through it is pulled taut. It is complete, but the channel may not be the best, and it
// sees only walls, so it takes no prices.
//
// Here the triangulation is made a tile at a time, and a node costs what a nearly taut line to it
// does, since zigzags from node to node would mislead the choice. Each bend moves from a wall's
// corner to the cell diagonally off it, so that legal steps can follow the line.

#include <algorithm>
#include <optional>
#include <utility>

#include <veer/roadmap/roadmap.hpp>

#include "channel_space.hpp"
#include "funnel.hpp"
#include "grid/base/grid_planner.hpp"
#include "grid/base/upkeep.hpp"
#include "grid/best_first/leg_search.hpp"
#include "mesh.hpp"
#include "taut_line.hpp"

namespace veer {
namespace {

// The cell diagonally off the corner of a wall. Nothing if `vertex` is only where tiles meet.
std::optional<Cell> cell_off_corner(const StepCosts& steps, Vertex vertex) {
  const Box around{vertex.cell() - Offset{1, 1}, vertex.cell()};
  int blocked = 0;
  Cell opposite_cell;
  for_each_cell(around, [&](Cell cell) {
    if (steps.open(cell)) return;
    ++blocked;
    opposite_cell = around.max - (cell - around.min);
  });
  return blocked == 1 ? std::optional(opposite_cell) : std::nullopt;
}

class RoadmapPlanner final : public GridPlanner {
 public:
  RoadmapPlanner(const Grid& grid, const PlannerOptions& options)
      : GridPlanner(grid, options,
                    {.complete = true,
                     .graded = false,
                     .all_moves = false,
                     .terrain = false,
                     .altitude = false}),
        mesh_(steps()),
        loop_(options.capacity),
        legs_(steps(), options.capacity),
        line_(steps()),
        nodes_(options.roadmap_nodes) {
    set_up();
    while (!mesh_.ready()) mesh_.advance();
  }

 private:
  enum class Job : std::uint8_t { kPreparing, kSearching, kPulling, kBridging };

  void reset() override {
    mesh_.reset();
    legs_.reset();
  }
  void read_rows(int first_row, int end_row) override { legs_.read_rows(first_row, end_row); }
  void apply(std::span<const Change> changes) override {
    mesh_.apply(changes);
    legs_.apply(changes);
  }
  [[nodiscard]] bool search_survives(const Change& /*change*/) const override {
    return job_ == Job::kPreparing;
  }

  void begin(const Request& /*request*/) override { job_ = Job::kPreparing; }

  Outcome resume(Search& search) override {
    if (!make_ready(mesh_, search)) return Outcome::paused();
    Progress progress = job_ < Job::kPulling ? find_channel(search) : Progress::kFound;
    if (progress == Progress::kFound) progress = pull_taut(search);
    if (progress != Progress::kFound) return outcome_without_route(progress);
    line_.lay(search.path());
    return Outcome::found(steps().along(search.path()));
  }

  void finish(Search& search) override { line_.corners_along(search.path(), search.waypoints()); }

  Progress find_channel(Search& search) {
    const Request& request = search.request();
    const Vertex goal = Vertex::centre_of(request.goal);
    ChannelSpace space{steps(), mesh_, labels_, views_, nodes_, goal, mesh_.face_at(request.goal)};
    std::vector<Gap> channel;
    if (mesh_.face_at(request.start) != space.goal_face) {
      if (std::exchange(job_, Job::kSearching) == Job::kPreparing) {
        space.start(request.start, loop_.restart());
      }
      const Progress progress = loop_.run(space, search);
      if (progress != Progress::kFound) return progress;
      labels_.trace_back(loop_.goal(), [&](GapId id) { channel.push_back(mesh_.gap(id)); });
      std::ranges::reverse(channel);
    }
    bends_.clear();
    for (const Vertex bend : bends_of_taut_line(Vertex::centre_of(request.start), channel, goal)) {
      if (const std::optional<Cell> cell = cell_off_corner(steps(), bend)) bends_.push_back(*cell);
    }
    bends_.push_back(request.goal);
    std::ranges::reverse(bends_);
    search.count_work(std::ssize(channel));
    line_.restart(request.start);
    job_ = Job::kPulling;
    return Progress::kFound;
  }

  // The true line may graze walls that steps cannot. A short search then bridges that stretch.
  Progress pull_taut(Search& search) {
    while (!bends_.empty()) {
      if (!search.may_work()) return Progress::kPaused;
      if (job_ == Job::kBridging) {
        const Progress progress = legs_.run(search);
        if (progress != Progress::kFound) return progress;
        const std::span<const Cell> corners = legs_.leg().corners();
        bends_.insert(bends_.end(), corners.rbegin() + 1, corners.rend() - 1);
        job_ = Job::kPulling;
      } else if (line_.can_reach(bends_.back())) {
        search.count_work(1 + line_.pull_to(bends_.back()));
        bends_.pop_back();
      } else {
        legs_.begin(line_.corners().back(), bends_.back());
        job_ = Job::kBridging;
      }
    }
    return Progress::kFound;
  }

  Mesh mesh_;
  NodeLabels labels_;
  std::vector<ChannelView> views_;
  BestFirst<GapId, HeapQueue> loop_;
  LegSearch legs_;
  TautLine line_;
  RoadmapNodes nodes_;
  Job job_ = Job::kPreparing;
  std::vector<Cell> bends_;  // Those that the line has yet to reach, goal first.
};

}  // namespace

void add_roadmap(Registry& registry) {
  registry.add<RoadmapPlanner>("roadmap", "Any-angle routes through a triangulation of free space");
}

}  // namespace veer
