#include "planners/route/costmap_router.hpp"

#include <algorithm>

#include <veer/planners/registry.hpp>

#include "route/route.hpp"
#include "route/smoothing.hpp"

namespace veer {
namespace {

// The nearest cell of each patch of open ground within `tolerance` of `goal`, nearest first. All of
// a patch can be reached if that cell can.
std::vector<Cell> nearest_of_each_patch(const StepCosts& steps, Point goal, double tolerance) {
  const Frame& frame = steps.grid().frame();
  const Box box = cells_around(frame, goal, tolerance).clipped(steps.grid().bounds());
  const auto distance = [&](Cell cell) { return norm(frame.centre_of(cell) - goal); };
  const auto index = [&](Cell cell) {
    return static_cast<std::size_t>(cell.y - box.min.y) * box.width() + (cell.x - box.min.x);
  };
  std::vector<bool> unclaimed(index(box.max) + 1);
  std::vector<Cell> open;
  for_each_cell(box, [&](Cell cell) {
    if (!steps.open(cell) || distance(cell) > tolerance) return;
    unclaimed[index(cell)] = true;
    open.push_back(cell);
  });
  std::ranges::stable_sort(open, {}, distance);

  std::vector<Cell> nearest;
  for (const Cell first : open) {
    if (!unclaimed[index(first)]) continue;
    nearest.push_back(first);
    for (std::vector<Cell> edge{first}; !edge.empty();) {
      const Cell cell = edge.back();
      edge.pop_back();
      if (!box.contains(cell) || !unclaimed[index(cell)]) continue;
      unclaimed[index(cell)] = false;
      for (const Offset side : steps.moves().first(4)) edge.push_back(cell + side);
    }
  }
  return nearest;
}

}  // namespace

CostmapRouter::CostmapRouter(const std::string& planner, const PlannerOptions& options)
    : planner_(make_planner(planner, *costmap_, options)) {}

void CostmapRouter::update(std::span<const CellCost> costs, int width, const Frame& frame) {
  const auto height = static_cast<int>(std::ssize(costs) / std::max(width, 1));
  if (width != costmap_->width() || height != costmap_->height() || frame != costmap_->frame()) {
    *costmap_ = Grid(width, height, {frame.resolution(), frame.origin()});
  }
  for (int y = 0; y < height; ++y) {
    const auto row = costs.subspan(costmap_->index_of({0, y}), width);
    if (!std::equal(row.begin(), row.end(), costmap_->row(y).begin()))
      costmap_->set_row({0, y}, row);
  }
}

CostmapRouter::Answer CostmapRouter::route(const Question& question) {
  const Frame& frame = costmap_->frame();
  const Cell goal = frame.cell_at(question.goal);
  if (!costmap_->contains(frame.cell_at(question.start)) || !costmap_->contains(goal)) {
    return {Status::kInvalid, Reason::kOutsideMap};
  }
  const navigation::CostSurface surface(*costmap_, planner_->steps().model());
  const std::optional<Cell> start = surface.nearest_reachable(question.start, question.escape);
  if (!start) return {Status::kNoPath, Reason::kStartBlocked};

  Answer answer;
  search(*start, goal, question, answer);
  if (answer.status == Status::kNoPath && question.tolerance > 0) {
    for (const Cell end :
         nearest_of_each_patch(planner_->steps(), question.goal, question.tolerance)) {
      search(*start, end, question, answer);
      if (answer.status != Status::kNoPath) break;
    }
  }
  if (answer.status != Status::kFound) return answer;

  const Cell end = plan_.path().end();
  std::vector<Point> corners;
  navigation::draw_line(surface, question.start, plan_.path(),
                        end == goal ? question.goal : frame.centre_of(end), corners);
  navigation::Route line(0);
  line.assign(corners, frame.resolution());
  answer.points.assign(line.points().begin(), line.points().end());
  return answer;
}

void CostmapRouter::search(Cell start, Cell end, const Question& question, Answer& answer) {
  const Request request{start, end, {.time = std::chrono::milliseconds(5)}};
  do {
    if (question.should_stop && question.should_stop()) {
      answer.status = Status::kCancelled;
      answer.reason = Reason::kStopRequested;
      return;
    }
    answer.status = planner_->plan(request, plan_);
    answer.reason = plan_.reason();
    answer.expansions += plan_.expansions();
  } while (answer.status == Status::kPending);
}

}  // namespace veer
