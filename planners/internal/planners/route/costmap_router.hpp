#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <veer/planners/planner.hpp>

namespace veer {

// Routes in the world for a stack that keeps its own costmap, and hands over all of it each time.
// Only the cells that differ reach the planner, which so repairs its last search.
class CostmapRouter {
 public:
  struct Question {
    Point start;
    Point goal;
    double tolerance = 0;  // How far from the goal the route may end, if it cannot end on it.
    double escape = 0;     // How far a start among inscribed cells may be from an open one.
    std::function<bool()> should_stop{};  // Asked every few milliseconds.
  };
  struct Answer {
    Status status = Status::kInvalid;
    Reason reason = Reason::kNone;
    std::vector<Point> points{};  // At most a cell apart.
    std::int64_t expansions = 0;
  };

  // Throws Error if there is no such planner, or it refuses the options.
  CostmapRouter(const std::string& planner, const PlannerOptions& options);

  // `costs` has a row of `width` cells for each y.
  void update(std::span<const CellCost> costs, int width, const Frame& frame);
  [[nodiscard]] const Grid& costmap() const { return *costmap_; }

  Answer route(const Question& question);

 private:
  void search(Cell start, Cell end, const Question& question, Answer& answer);

  std::unique_ptr<Grid> costmap_ = std::make_unique<Grid>(1, 1);
  std::unique_ptr<Planner> planner_;
  Plan plan_;
};

}  // namespace veer
