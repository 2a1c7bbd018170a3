#include <chrono>
#include <mutex>
#include <optional>

#include <nav2_core/global_planner.hpp>
#include <nav2_core/planner_exceptions.hpp>
#include <pluginlib/class_list_macros.hpp>

#include <veer/core/error.hpp>

#include "messages.hpp"
#include "planners/route/costmap_router.hpp"

namespace veer_ros {

// Its parameters are read for each plan, so they may change at any time.
class Planner : public nav2_core::GlobalPlanner {
 public:
  void configure(const rclcpp_lifecycle::LifecycleNode::WeakPtr& parent, std::string name,
                 std::shared_ptr<tf2_ros::Buffer> /*transforms*/,
                 std::shared_ptr<nav2_costmap_2d::Costmap2DROS> costmap) override {
    node_ = parent;
    name_ = std::move(name);
    costmap_ = std::move(costmap);
    follow_parameters();
  }
  void cleanup() override {
    router_.reset();
    costmap_.reset();
  }
  void activate() override {}
  void deactivate() override {}

  nav_msgs::msg::Path createPlan(const geometry_msgs::msg::PoseStamped& start,
                                 const geometry_msgs::msg::PoseStamped& goal,
                                 std::function<bool()> is_cancelled) override {
    const auto began = std::chrono::steady_clock::now();
    follow_parameters();
    follow_costmap();
    const auto is_late = [&] {
      return std::chrono::steady_clock::now() - began > std::chrono::duration<double>(longest_);
    };
    const veer::CostmapRouter::Question question{
        .start = pose_of(start.pose).position(),
        .goal = pose_of(goal.pose).position(),
        .tolerance = tolerance_,
        .escape = 2 * (costmap_->getLayeredCostmap()->getInscribedRadius() +
                       router_->costmap().frame().resolution()),
        .should_stop = [&] { return is_late() || (is_cancelled && is_cancelled()); }};
    const veer::CostmapRouter::Answer answer = router_->route(question);
    if (answer.status == veer::Status::kCancelled) {
      if (is_late()) throw nav2_core::PlannerTimedOut("Veer passed max_planning_time");
      throw nav2_core::PlannerCancelled("The plan was cancelled");
    }
    if (answer.status != veer::Status::kFound) refuse(question, answer.reason);

    std_msgs::msg::Header header;
    header.frame_id = costmap_->getGlobalFrameID();
    header.stamp = costmap_->now();
    nav_msgs::msg::Path path = path_along(answer.points, header);
    auto& facing = path.poses.back().pose.orientation;
    if (!faces_along_route_) {
      facing = goal.pose.orientation;
    } else if (question.start == question.goal) {
      facing = start.pose.orientation;
    }
    return path;
  }

 private:
  struct Search {
    std::string planner;
    double cost_weight = 0;
    bool allow_unknown = true;

    friend bool operator==(const Search&, const Search&) = default;
  };

  template <class Value>
  Value parameter(const std::string& key, const Value& usual) {
    const auto node = node_.lock();
    const std::string name = name_ + "." + key;
    if (!node->has_parameter(name)) node->declare_parameter(name, usual);
    return node->get_parameter(name).get_value<Value>();
  }

  void follow_parameters() {
    constexpr double kAsNavFn = 4;  // It prices a cell at 50 + 0.8 × its cost.
    tolerance_ = parameter("tolerance", 0.5);
    longest_ = parameter("max_planning_time", 5.0);
    faces_along_route_ = parameter("use_final_approach_orientation", false);
    const Search wanted{parameter<std::string>("planner", "auto"),
                        parameter("cost_weight", kAsNavFn), parameter("allow_unknown", true)};
    if (router_ && wanted == search_) return;
    const auto unknown =
        wanted.allow_unknown ? veer::UnknownCells::kOpen : veer::UnknownCells::kBlocked;
    try {
      router_.emplace(wanted.planner, veer::PlannerOptions{.costs = {.weight = wanted.cost_weight,
                                                                     .unknown = unknown}});
    } catch (const veer::Error& error) {
      throw nav2_core::InvalidPlanner(name_ + ": " + error.what());
    }
    search_ = wanted;
  }

  void follow_costmap() {
    nav2_costmap_2d::Costmap2D& costs = *costmap_->getCostmap();
    const std::lock_guard lock(*costs.getMutex());
    const std::size_t cells = std::size_t{costs.getSizeInCellsX()} * costs.getSizeInCellsY();
    if (cells == 0) throw nav2_core::StartOutsideMapBounds("The costmap is empty");
    router_->update({costs.getCharMap(), cells}, static_cast<int>(costs.getSizeInCellsX()),
                    {costs.getResolution(), {costs.getOriginX(), costs.getOriginY(), 0}});
  }

  [[noreturn]] void refuse(const veer::CostmapRouter::Question& question, veer::Reason reason) {
    const auto at = [](const std::string& what, veer::Point point) {
      return what + " (" + std::to_string(point.x) + ", " + std::to_string(point.y) + ")";
    };
    const std::string start = at("The start", question.start);
    const std::string goal = at("The goal", question.goal);
    const veer::Grid& grid = router_->costmap();
    if (!grid.contains(grid.frame().cell_at(question.start))) {
      throw nav2_core::StartOutsideMapBounds(start + " is outside the costmap");
    }
    switch (reason) {
      case veer::Reason::kOutsideMap:
        throw nav2_core::GoalOutsideMapBounds(goal + " is outside the costmap");
      case veer::Reason::kStartBlocked: throw nav2_core::StartOccupied(start + " is blocked");
      case veer::Reason::kGoalBlocked:
        throw nav2_core::GoalOccupied(goal + " is blocked, as is all within its tolerance");
      default:
        throw nav2_core::NoValidPathCouldBeFound(
            goal + " has no route: " + std::string(veer::name_of(reason)));
    }
  }

  rclcpp_lifecycle::LifecycleNode::WeakPtr node_;
  std::string name_;
  std::shared_ptr<nav2_costmap_2d::Costmap2DROS> costmap_;
  double tolerance_ = 0;
  double longest_ = 0;
  bool faces_along_route_ = false;
  Search search_;
  std::optional<veer::CostmapRouter> router_;
};

}  // namespace veer_ros

PLUGINLIB_EXPORT_CLASS(veer_ros::Planner, nav2_core::GlobalPlanner)
