#include "route/router.hpp"

#include <utility>

#include <veer/core/error.hpp>

#include "route/smoothing.hpp"

namespace veer::navigation {
namespace {

constexpr double kPointSpacingInCells = 2;
constexpr double kRelaxedLength = 6;  // Metres: about as far as scans still change the map.
constexpr int kRoundsEachStep = 4;
constexpr int kRoundsWhenNew = 16;
constexpr double kTrackingHorizon = 1;  // Metres: further than a robot goes in one step.

DriveReason reason_for(Reason reason) {
  switch (reason) {
    case Reason::kStartBlocked: return DriveReason::kStartBlocked;
    case Reason::kGoalBlocked: return DriveReason::kGoalBlocked;
    case Reason::kOutsideMap: return DriveReason::kOutsideMap;
    case Reason::kWalledOff: return DriveReason::kWalledOff;
    default: return DriveReason::kPlannerGaveUp;
  }
}

}  // namespace

Router::Router(const Grid& costmap, const NavigatorOptions& options,
               const Registry::Factory& factory)
    : options_(options),
      surface_(costmap, options.planning.costs),
      held_(costmap, kUnknown),
      planner_(factory ? factory(held_.grid(), options.planning) : nullptr),
      escape_(2 * options.inflation.value_or(InflationOptions{}).robot_radius +
              2 * surface_.resolution()),
      route_(options.planning.capacity),
      candidate_(options.planning.capacity) {
  if (!planner_) throw Error("the navigator's factory made no planner");
  if (!planner_->traits().graded && options.planning.costs.weight > 0) {
    throw Error("this planner does not weigh graded cells; set costs.weight to 0 to drive with it");
  }
  plan_.reserve(options.planning.capacity);
  corners_.reserve(options.planning.capacity + 2);
}

void Router::reset() {
  goal_changed();
  route_.clear();
  survey_ = {};
}

void Router::goal_changed() {
  pending_.reset();
  outdated_ = true;
  failure_ = DriveReason::kNone;
}

void Router::update(Pose pose, Point goal, double time) {
  surface_.follow_frame();
  if (held_.reshaped()) pending_.reset();
  route_.advance_to(pose.position(), kTrackingHorizon);
  if (!is_on(route_, pose.position())) route_.clear();
  relax(surface_, route_.points(), kRelaxedLength, kRoundsEachStep);
  survey_ = route_.survey(surface_, escape_);

  const bool is_due = std::abs(time - asked_at_) >= options_.replan_interval - options_.period / 2;
  const bool wants_answer =
      is_usable() ? is_due && !held_.caught_up() : is_due || failure_ == DriveReason::kNone;
  if (!pending_ && wants_answer) {
    asked_at_ = time;
    ask(pose.position(), goal);
  }
  search(pose);
}

bool Router::is_on(const Route& route, Point position) const {
  if (route.empty()) return false;
  const Point front = route.points().front();
  return norm(front - position) <= std::max(escape_, options_.progress_distance) &&
         std::isfinite(surface_.escape_cost(position, front));
}

void Router::ask(Point position, Point goal) {
  const Frame& frame = surface_.grid().frame();
  const auto refuse = [&](Point point, DriveReason reason) {
    fail(surface_.grid().contains(frame.cell_at(point)) ? reason : DriveReason::kOutsideMap);
  };
  const std::optional<Cell> start = surface_.nearest_reachable(position, escape_);
  if (!start) return refuse(position, DriveReason::kStartBlocked);
  // Half a cell is kept back, so that stopping near the route's end is still arriving.
  const std::optional<Cell> end =
      surface_.nearest_open(goal, options_.goal_tolerance - frame.resolution() / 2);
  if (!end) return refuse(goal, DriveReason::kGoalBlocked);
  held_.catch_up();
  pending_ = {.request = {.start = *start, .goal = *end, .budget = options_.budget},
              .from = position,
              .to = *end == frame.cell_at(goal) ? goal : frame.centre_of(*end)};
}

void Router::search(Pose pose) {
  if (!pending_) return;
  const Question question = *pending_;
  const Status status = planner_->plan(question.request, plan_);
  ++statistics_.plan_calls;
  statistics_.expansions += plan_.expansions();
  if (status == Status::kPending) return;
  pending_.reset();
  if (status != Status::kFound) return fail(reason_for(plan_.reason()));
  if (!draw_candidate(question)) return fail(DriveReason::kPlannerGaveUp);
  failure_ = DriveReason::kNone;
  consider_candidate(pose, norm(pose.position() - question.from));
}

bool Router::draw_candidate(const Question& question) {
  const Frame& frame = surface_.grid().frame();
  const std::span<const Cell> cells = plan_.path().corners();
  corners_.assign(1, question.from);
  // The exact ends stand for their cells' centres where they can, or each would add a kink.
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const Point centre = frame.centre_of(cells[i]);
    const bool is_last = i + 1 == cells.size();
    const Point next = is_last ? question.to : frame.centre_of(cells[i + 1]);
    if ((i == 0 || is_last) && surface_.open_between(corners_.back(), next)) continue;
    corners_.push_back(centre);
  }
  corners_.push_back(question.to);
  cut_corners(surface_, corners_);
  return candidate_.assign(corners_, kPointSpacingInCells * surface_.resolution());
}

void Router::consider_candidate(Pose pose, double moved) {
  candidate_.advance_to(pose.position(), 2 * moved);
  if (!is_on(candidate_, pose.position())) {
    // The robot has outrun the search. Without a route it stops, and the next answer will fit.
    if (outdated_) reset();
    return;
  }
  relax(surface_, candidate_.points(), kRelaxedLength, kRoundsWhenNew);
  const Survey offer = candidate_.survey(surface_, escape_);
  if (is_usable()) {
    const double gain =
        survey_.cost + turning_cost(route_, pose) - offer.cost - turning_cost(candidate_, pose);
    if (!(gain > options_.switch_margin)) return;
  } else if (!outdated_ && !offer.open() && offer.open_length <= survey_.open_length) {
    return;
  }
  std::swap(route_, candidate_);
  survey_ = offer;
  outdated_ = false;
  ++statistics_.routes;
}

// The distance that the robot could have driven while it turns to face the route.
double Router::turning_cost(const Route& route, Pose pose) const {
  const double turn = std::abs(bearing_to(pose, route.point_at(escape_)));
  return turn / options_.limits.turn_rate * options_.limits.speed;
}

// A route that is open on the live costmap outranks a failure on the held one.
void Router::fail(DriveReason reason) {
  if (is_usable()) return;
  reset();
  failure_ = reason;
}

}  // namespace veer::navigation
