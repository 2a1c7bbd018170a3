#include "control/predictive/scene_builder.hpp"

#include <algorithm>

#include "control/predictive/blind_corners.hpp"

namespace veer::navigation {
namespace {

constexpr float kLeastSigma = 0.05F;
constexpr float kLeastSpread = 0.12F;  // m/s: how fast people stray from a straight line.
constexpr float kSpreadOfDoubt = 0.1F;
constexpr float kLookaheadShare = 0.6F;
// Shares of the braking that the robot has shown. It uses more when it may have to dodge.
constexpr float kCalmGrip = 0.7F;
constexpr float kDodgingGrip = 1.1F;
constexpr float kCalmBraking = 0.6F;
constexpr float kCalmSlideSeconds = 0.4F;
constexpr float kSteeringGain = 4.5F;

float single(double value) { return static_cast<float>(value); }
NearPoint single(Point point) { return {single(point.x), single(point.y)}; }

bool is_box(const Body& body) {
  const std::span<const Point> corners = body.footprint().corners();
  return corners.size() == 4 && std::ranges::all_of(corners, [&](Point corner) {
           const Point span = corner - body.centre();
           return std::abs(span.x) + std::abs(span.y) >
                  body.half_size().x + body.half_size().y - 1e-6;
         });
}

double drivable_length(const Situation& now) {
  const Survey survey = now.router.survey();
  return survey.open() ? survey.open_length
                       : std::max(0.0, survey.open_length - now.vehicle.body().half_width());
}

}  // namespace

SceneBuilder::SceneBuilder(const Settings& settings) : settings_(settings) {
  probes_.reserve(kMostProbes);
  movers_.reserve(kMostMovers + 1);
}

double SceneBuilder::reach(const Vehicle& vehicle) const {
  const double travel = std::min(vehicle.limits().speed * kHorizonSeconds, settings_.sight);
  return travel + vehicle.body().radius() + Clearance::kFar;
}

const RolloutScene& SceneBuilder::build(const Situation& now) {
  const Vehicle& vehicle = now.vehicle;
  const Point origin = vehicle.next().pose.position();
  const double probe_gap = describe_body(vehicle.body());
  choose_movers(now);
  describe_drive(now);
  const double wanted = now.guard.margin() + kCushionAtRest + kCushionSeconds * now.top_speed;
  obstacles_.build(now.near.obstacles, origin,
                   {reach(vehicle), probe_gap + wanted, vehicle.body().radius() + wanted});
  refresh_cost_to_go(now);
  sample_route(now);
  scene_.obstacles = &obstacles_;
  scene_.cost_to_go = &cost_to_go_;
  scene_.offset = single(origin - cost_to_go_.centre());
  scene_.margin = single(now.guard.margin());
  const double gap = now.guard.clearance().least_gap();
  scene_.start_gap = single(gap);
  scene_.personal_space = single(settings_.personal_space);
  return scene_;
}

// Each probe is put at the point of the outline that is furthest from those before it.
double SceneBuilder::describe_body(const Body& body) {
  constexpr double kCloseEnough = 0.13;
  probes_.clear();
  if (body.footprint().corners().empty()) {
    probes_.emplace_back();
    scene_.body = {.rounding = single(body.radius()), .probes = probes_};
    return body.radius();
  }
  const auto& outline = body.outline();
  std::array<double, std::tuple_size_v<std::decay_t<decltype(outline)>>> gaps{};
  gaps.fill(HUGE_VAL);
  auto furthest = gaps.begin();
  while (*furthest > kCloseEnough && probes_.size() < kMostProbes) {
    const Point probe = outline[furthest - gaps.begin()].position;
    probes_.push_back(single(probe));
    for (std::size_t i = 0; i < gaps.size(); ++i) {
      gaps[i] = std::min(gaps[i], norm(outline[i].position - probe));
    }
    furthest = std::ranges::max_element(gaps);
  }
  scene_.body = {.centre = single(body.centre()),
                 .half_size = single(body.half_size()),
                 .corners = is_box(body) ? std::span<const Point>() : body.footprint().corners(),
                 .probes = probes_};
  return *furthest;
}

void SceneBuilder::describe_drive(const Situation& now) {
  constexpr double kNoJerkLimit = 1e6;
  const Vehicle& vehicle = now.vehicle;
  const DriveLimits& limits = vehicle.limits();
  const Motion& next = vehicle.next();
  const double hold = vehicle.clock().hold();
  const double top = settings_.personal_space > 0
                         ? speed_past_blind_corners(vehicle, now.near.obstacles, now.top_speed)
                         : now.top_speed;
  const auto sees_to = [&](Arc way) {
    return now.guard.sees_way(next.pose, way * (vehicle.body().radius() / 2));
  };
  const double steering_lag = std::max(2 * hold, 1 / std::sqrt(limits.angular_acceleration));
  const double shown_braking =
      limits.speed / (limits.speed / limits.acceleration + 2 * vehicle.model().lag().linear);
  scene_.drive = {
      .top_speed = single(top),
      .reverse_speed = single(sees_to({-1}) ? std::min(limits.reverse_speed, top) : 0),
      .end_speed = single(now.end_speed),
      .turn_rate = single(limits.turn_rate),
      .acceleration = single(limits.acceleration),
      .braking = single(limits.acceleration * (movers_.empty() ? kCalmBraking : 1)),
      .angular_acceleration = single(limits.angular_acceleration),
      .jerk = single(std::min(limits.jerk, kNoJerkLimit)),
      .lag = single(vehicle.model().lag().linear),
      .turn_lag = single(vehicle.model().lag().angular),
      .grip = single(shown_braking * (movers_.empty() ? kCalmGrip : kDodgingGrip)),
      .sure_grip = single(shown_braking * kCalmGrip),
      .slide_seconds = movers_.empty() ? kCalmSlideSeconds : 0,
      .steering_gain = single(
          std::min<double>(kSteeringGain, 0.7 / std::max(hold, vehicle.model().lag().angular))),
      .least_lookahead =
          single(std::max(vehicle.body().half_width(), 3 * now.router.surface().resolution())),
      .lookahead_seconds = single(kLookaheadShare * (steering_lag + vehicle.model().lag().angular)),
      .curvature = vehicle.model().spins() ? 0 : single(1 / limits.turning_radius),
      .lateral_speed = single(std::min(vehicle.model().lateral_speed(), top)),
      .sees_aside = vehicle.model().slides() && sees_to({0, 0, 1}) && sees_to({0, 0, -1})};
  scene_.start = {single(unit_at(next.pose.yaw)),        single(next.velocity.linear),
                  single(next.velocity.angular),         single(next.drive().linear),
                  single(next.drive().angular),          single(vehicle.last_acceleration()),
                  single(vehicle.last_demand().angular), single(next.velocity.lateral)};
}

// It is the dearest part of the scene, and changes slowly.
void SceneBuilder::refresh_cost_to_go(const Situation& now) {
  constexpr double kRefreshSeconds = 0.22;
  const double time = now.vehicle.clock().now();
  const std::int64_t routes = now.router.statistics().routes;
  if (routes == built_for_ && std::abs(time - built_at_) < kRefreshSeconds) return;
  built_at_ = time;
  built_for_ = routes;
  cost_to_go_.build({.route = now.router.route(),
                     .length = drivable_length(now),
                     .costmap = now.router.surface(),
                     .ground = now.ground,
                     .centre = now.vehicle.next().pose.position(),
                     .reach = reach(now.vehicle),
                     .thinnest_wall = 2 * now.router.inflated_by()});
}

void SceneBuilder::sample_route(const Situation& now) {
  const Point origin = now.vehicle.next().pose.position();
  const double length = std::min(drivable_length(now), 1.5 * reach(now.vehicle));
  const double spacing = std::max(length, 0.01) / static_cast<double>(route_x_.size() - 1);
  const std::span<const Point> points = now.router.route().points();
  std::size_t leg = 0;
  double along = 0;
  for (std::size_t i = 0; i < route_x_.size(); ++i) {
    while (leg + 1 < points.size() && along >= norm(points[leg + 1] - points[leg])) {
      along -= norm(points[leg + 1] - points[leg]);
      ++leg;
    }
    const Point span = leg + 1 < points.size() ? points[leg + 1] - points[leg] : Point{};
    const NearPoint sample =
        single(points[leg] + span * (span == Point{} ? 0 : along / norm(span)) - origin);
    route_x_[i] = sample.x;
    route_y_[i] = sample.y;
    along += spacing;
  }
  scene_.route_x = route_x_;
  scene_.route_y = route_y_;
  scene_.route_spacing = single(spacing);
}

// Those that the robot could meet soonest.
void SceneBuilder::choose_movers(const Situation& now) {
  const double influence = 1 + settings_.personal_space;
  const Vehicle& vehicle = now.vehicle;
  const auto seconds_to_meet = [&](const RolloutMover& mover) {
    const Point position{mover.position.x, mover.position.y};
    const double gap = norm(position) - mover.radius - vehicle.body().radius() - influence;
    const double closing =
        -dot(position, {mover.velocity.x, mover.velocity.y}) / (norm(position) + 0.01);
    return gap / std::max(now.top_speed + closing, 0.1);
  };
  const Route& route = now.router.route();
  const Point way = route.point_at(2 * now.top_speed + 1) - route.point_at(0);
  trends_.observe(now.near.tracks, vehicle.clock().now());
  movers_.clear();
  for (const Track& track : now.near.tracks) {
    const Point position = track.position + track.velocity * vehicle.response().delay;
    const RolloutMover mover{single(position - vehicle.next().pose.position()),
                             single(track.velocity),
                             single(track.radius),
                             single(kLeastSigma + track.position_sigma),
                             single(kLeastSpread + kSpreadOfDoubt * track.velocity_sigma),
                             dot(way, track.velocity) < -0.8 * norm(way) * norm(track.velocity),
                             single(trends_.acceleration_of(track))};
    if (!(seconds_to_meet(mover) < kHorizonSeconds)) continue;
    movers_.push_back(mover);
    if (movers_.size() > kMostMovers) {
      movers_.erase(std::ranges::max_element(movers_, {}, seconds_to_meet));
    }
  }
  scene_.movers = movers_;
}

}  // namespace veer::navigation
