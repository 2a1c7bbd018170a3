// Weighted A* over poses, as in Hybrid A* (Dolgov and others, 2008). An arc is checked only when it
// leaves the queue, and one that is blocked part of the way is cut short instead of dropped.

#include "control/recovery/manoeuvre_search.hpp"

#include <algorithm>
#include <array>

namespace veer::navigation {
namespace {

constexpr int kTriesEachStep = 150;
constexpr int kMostTries = 6000;
constexpr std::size_t kMostNodes = 1 << 15;
constexpr std::size_t kVisitedSlots = 1 << 14;
constexpr double kSpareGap = 0.008;  // Metres kept above the guard's margin, for errors in driving.
constexpr double kTailSwing = 0.006;  // How much nearer an obstacle that is already near may come.

}  // namespace

// What one step's part of the search is asked, in the world.
class ManoeuvreSearch::Question {
 public:
  struct Standing {
    double progress;  // Along the route, less a share of the distance from it.
    double bearing;   // To the route ahead.
  };

  Question(const Situation& situation, const Goal& goal, double heading_tolerance,
           const Clearance& clearance)
      : now(situation),
        robot(now.vehicle.pose()),
        radius(std::max(now.vehicle.body().radius(), 0.1)),
        stride(std::clamp(radius / 2, 0.08, 0.25)),
        goal_(goal),
        heading_tolerance_(heading_tolerance),
        end_(now.router.route().points().back()),
        advance_(std::max(0.3, radius)),
        docks_(now.router.survey().open() && now.router.survey().open_length < 2 * advance_) {
    for (std::size_t i = 0; i < route_.size(); ++i) {
      route_[i] = now.router.route().point_at(static_cast<double>(i) * kSpacing);
    }
    const Standing start = standing(now.vehicle.pose());
    start_ = start.progress;
    only_needs_to_turn_ = !can_turn_at(now.vehicle.pose().position(), clearance) &&
                          (docks_ ? can_turn_at(end_, clearance) : start.bearing > kFacing);
  }

  // In metres, or the distance that the outline covers in turning.
  [[nodiscard]] double estimate(Pose pose) const {
    if (docks_) {
      const double turn = goal_.heading ? std::abs(wrapped(*goal_.heading - pose.yaw)) : 0;
      return norm(pose.position() - end_) + 2 * radius * turn;
    }
    // Facing straight away from the route is better than askew: the robot can back along it.
    const auto [progress, bearing] = standing(pose);
    return radius / 2 * std::min(bearing, std::numbers::pi + 1 - bearing) - progress;
  }

  [[nodiscard]] bool is_answered_by(Pose pose, const Clearance& clearance) const {
    constexpr double kFarEnough = 2;
    const auto can_turn = [&] { return can_turn_at(pose.position(), clearance); };
    if (only_needs_to_turn_ && can_turn() && standing(pose).progress >= start_) return true;
    if (docks_) {
      const double spare = goal_.tolerance - norm(end_ - goal_.position);
      return norm(pose.position() - goal_.position) <= goal_.tolerance - spare / 4 &&
             (!goal_.heading || can_turn() ||
              std::abs(wrapped(*goal_.heading - pose.yaw)) <= heading_tolerance_ / 2);
    }
    const auto [progress, bearing] = standing(pose);
    return progress - start_ >= advance_ &&
           (bearing < kFacing || progress - start_ >= kFarEnough || can_turn());
  }

  // The turn on the spot that would give `pose` the goal's heading, if that is wanted there.
  [[nodiscard]] std::optional<double> final_turn(Pose pose) const {
    if (!docks_ || !goal_.heading) return std::nullopt;
    const double turn = wrapped(*goal_.heading - pose.yaw);
    return std::abs(turn) > 0.01 && std::abs(turn) < 0.2 ? std::optional(turn) : std::nullopt;
  }
  // The straight move that would bring `pose` nearest to the route's end, if it is a short one.
  [[nodiscard]] std::optional<double> final_move(Pose pose) const {
    const double move = dot(end_ - pose.position(), unit_at(pose.yaw));
    const bool fits = docks_ && std::abs(move) > 0.01 && std::abs(move) < stride;
    return fits ? std::optional(move) : std::nullopt;
  }

  const Situation& now;
  const Axes robot;
  const double radius;
  const double stride;

 private:
  static constexpr double kSpacing = 0.2;
  static constexpr double kFacing = 0.35;

  [[nodiscard]] bool can_turn_at(Point place, const Clearance& clearance) const {
    const double needed = radius + now.guard.margin() + now.router.surface().resolution();
    return now.vehicle.model().spins() && clearance.room_at(place, needed) >= needed;
  }

  [[nodiscard]] Standing standing(Pose pose) const {
    double least_square = HUGE_VAL;
    double along = 0;
    for (std::size_t i = 0; i + 1 < route_.size(); ++i) {
      const Point on = nearest_on_segment(pose.position(), route_[i], route_[i + 1]);
      const Point span = on - pose.position();
      if (dot(span, span) >= least_square) continue;
      least_square = dot(span, span);
      along = static_cast<double>(i) * kSpacing + norm(on - route_[i]);
    }
    const auto ahead = static_cast<std::size_t>((along + advance_) / kSpacing) + 1;
    return {along - 0.7 * std::sqrt(least_square),
            std::abs(bearing_to(pose, route_[std::min(ahead, route_.size() - 1)]))};
  }

  const Goal& goal_;
  double heading_tolerance_;
  Point end_;
  double advance_;
  bool docks_;
  std::array<Point, 20> route_;
  double start_ = 0;
  bool only_needs_to_turn_ = false;
};

ManoeuvreSearch::ManoeuvreSearch(const Settings& settings)
    : settings_(settings), all_(settings.most_obstacles), local_(settings.most_obstacles) {
  nodes_.reserve(kMostNodes);
  open_.reserve(kMostNodes);
  visited_.reserve(kVisitedSlots);
  backwards_.reserve(kMostTries + 1);
}

void ManoeuvreSearch::start(bool is_hemmed_in) {
  is_hemmed_in_ = is_hemmed_in;
  nodes_.assign(1, {.gap = Clearance::kFar});
  open_.assign(1, {});
  visited_.assign(kVisitedSlots, 0);
  tried_ = 0;
}

ManoeuvreSearch::Result ManoeuvreSearch::resume(const Situation& now, const Goal& goal) {
  all_.gather(now.near.obstacles, now.vehicle.body(), now.vehicle.pose(), kReach);
  all_.concede(kTailSwing, now.guard.least_margin() + kSpareGap / 2);
  const Question question(now, goal, settings_.heading_tolerance, all_);
  const double final_gap = std::min(now.guard.margin(), all_.least_gap());
  for (int i = 0; i < kTriesEachStep; ++i) {
    if (open_.empty() && !is_hemmed_in_) start(true);
    if (open_.empty() || ++tried_ > kMostTries) return Result::kNone;
    std::ranges::pop_heap(open_, std::less<>());
    const int index = open_.back().node;
    open_.pop_back();
    if (index > 0) {
      if (!settle(nodes_[index], question)) continue;
      const Pose pose = question.robot.to_world(nodes_[index].pose);
      if (question.is_answered_by(pose, local_) && local_.gap_at(pose) >= final_gap) {
        trace_back(index, now);
        return Result::kFound;
      }
    }
    expand(index, question);
  }
  return Result::kPending;
}

// Cuts the node's arc to what is clear. Returns whether that leads anywhere new.
bool ManoeuvreSearch::settle(Node& node, const Question& question) {
  constexpr double kLeastPart = 0.15;
  constexpr double kRoomy = 0.08;  // Metres over the margin.
  const Guard& guard = question.now.guard;
  const Node& parent = nodes_[node.parent];
  const Pose from = question.robot.to_world(parent.pose);
  local_.narrow(all_, from.position(), question.stride + Clearance::kFar);
  const double wanted = (is_hemmed_in_ ? guard.least_margin() : guard.margin()) + kSpareGap;
  const double margin = std::clamp(all_.least_gap(), guard.least_margin(), wanted);
  const double part = local_.clear_part(from, node.arc, margin);
  if (part < kLeastPart) return false;
  node.arc = node.arc * part;
  node.pose = after(parent.pose, node.arc);
  const Pose to = after(from, node.arc);
  if (norm(node.pose.position()) > kReach - Clearance::kFar ||
      !std::isfinite(question.now.router.surface().escape_cost(to.position(), to.position())) ||
      !guard.sees_way(from, node.arc)) {
    return false;
  }
  const double gap = std::min(local_.gap_at(to), local_.gap_at(after(from, node.arc, 0.5)));
  node.gap = std::min(parent.gap, gap);
  const double tightness = std::clamp(1 - (gap - guard.margin()) / kRoomy, 0.0, 2.0);
  node.cost += question.stride * tightness * tightness;
  return is_new(node.pose, tightness > 0, question.stride);
}

// Poses are told apart more finely near obstacles.
bool ManoeuvreSearch::is_new(Pose pose, bool is_tight, double stride) {
  const double size = stride * (is_tight ? 0.3 : 0.7);
  const auto bin = [](double value, double width) {
    return static_cast<std::uint32_t>(std::lround(value / width) + 256) & 511U;
  };
  const std::uint32_t key = (is_tight ? 3U : 2U) << 27 | bin(pose.x, size) << 18 |
                            bin(pose.y, size) << 9 | bin(wrapped(pose.yaw), is_tight ? 0.04 : 0.18);
  for (std::size_t slot = (key * 2654435761U) >> 8;; ++slot) {
    std::uint32_t& held = visited_[slot % kVisitedSlots];
    if (held == key) return false;
    if (held != 0) continue;
    held = key;
    return true;
  }
}

void ManoeuvreSearch::expand(int index, const Question& question) {
  constexpr double kCostWeight = 0.35;  // Against the estimate: any good way will do.
  const Node parent = nodes_[index];
  const double stride = question.stride;
  const MotionModel& model = question.now.vehicle.model();
  const bool may_reverse = model.limits().reverse_speed > 0;
  const auto offer = [&](Arc arc) {
    if (nodes_.size() == kMostNodes || (arc.distance < 0 && !may_reverse)) return;
    arc.turn = model.steered(arc.turn, arc.distance);
    if (arc == Arc{}) return;
    const double length = arc.length() * (arc.gear() == Gear::kForward ? 1 : 1.3);
    const double stop = index == 0 || arc == parent.arc ? 0 : stride;
    const Node node{.pose = after(parent.pose, arc),
                    .arc = arc,
                    .cost = parent.cost + length + question.radius * std::abs(arc.turn) / 2 + stop,
                    .parent = index};
    const double estimate = question.estimate(question.robot.to_world(node.pose));
    open_.push_back(
        {static_cast<float>(kCostWeight * node.cost + estimate), static_cast<int>(nodes_.size())});
    std::ranges::push_heap(open_, std::less<>());
    nodes_.push_back(node);
  };
  for (const double distance : {stride, -stride}) {
    for (const double turn : {0.0, 0.03, -0.03, 0.12, -0.12, 0.35, -0.35}) offer({distance, turn});
    if (model.slides()) offer({0, 0, distance});
  }
  offer({0, 0.2});
  offer({0, -0.2});
  const Pose pose = question.robot.to_world(parent.pose);
  if (const std::optional<double> turn = question.final_turn(pose)) offer({0, *turn});
  if (const std::optional<double> move = question.final_move(pose)) offer({*move, 0});
}

void ManoeuvreSearch::trace_back(int index, const Situation& now) {
  const double least =
      is_hemmed_in_ ? 0 : std::min(nodes_[index].gap, all_.least_gap() - kTailSwing);
  const double margin = std::clamp(least - kSpareGap, now.guard.least_margin(), now.guard.margin());
  found_ = Manoeuvre(now.vehicle.odometry(), margin);
  backwards_.clear();
  for (; index > 0; index = nodes_[index].parent) backwards_.push_back(nodes_[index].arc);
  std::for_each(backwards_.rbegin(), backwards_.rend(), [&](Arc arc) { found_.append(arc); });
}

}  // namespace veer::navigation
