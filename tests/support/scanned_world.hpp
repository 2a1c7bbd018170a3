#pragma once

// A world of discs and line segments, and a robot in it whose lidars can have any fault. It needs
// no simulator, so that perception is tested alone.

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string_view>
#include <vector>

#include <veer/planners/robot_state.hpp>

#include "core/random.hpp"
#include "fields/sensing/rigid.hpp"

namespace veer::testing {

struct Post {
  Point centre;
  double radius = 0.075;
};

struct Wall {
  Point from;
  Point to;
};

// Walks along `way` from time `start`, and stands at its end.
struct Pedestrian {
  std::vector<Point> way;
  double speed = 1;
  double radius = 0.3;
  bool legs = false;  // The lidar sees two legs that swing, and not the disc.
  double start = 0;

  [[nodiscard]] Pose at(double time) const {
    double left = speed * std::max(time - start, 0.0);
    for (std::size_t i = 1;; ++i) {
      const Point leg = way[i] - way[i - 1];
      if (left <= norm(leg) || i + 1 == way.size()) {
        const Point place = way[i - 1] + leg * std::min(left / norm(leg), 1.0);
        return {place.x, place.y, angle_of(leg)};
      }
      left -= norm(leg);
    }
  }
  [[nodiscard]] Point velocity_at(double time) const {
    return (at(time + 1e-4).position() - at(time).position()) * 1e4;
  }
  void show(double time, std::vector<Post>& discs) const {
    if (!legs) return discs.push_back({at(time).position(), radius});
    const double swing = 0.2 * std::sin(speed * time * 5);
    discs.push_back({Axes(at(time)).to_world(Point{swing, 0.1}), 0.06});
    discs.push_back({Axes(at(time)).to_world(Point{-swing, -0.1}), 0.06});
  }
};

struct TestLidar {
  int beams = 360;
  double field_of_view = 1.5 * std::numbers::pi;
  double range_min = 0.05;
  double range_max = 20;
  double noise = 0.01;
  double sweep = 0;    // Seconds.
  bool timed = false;  // Stamped at its start with a time_increment, or else at its middle.
  float too_close = -HUGE_VALF;
  float no_return = HUGE_VALF;
  Pose mount{};
  std::string_view name{};
  std::vector<float> ranges{};
};

class ScannedWorld {
 public:
  static constexpr double kPeriod = 0.05;

  explicit ScannedWorld(Pose start = {}, std::uint64_t seed = 1)
      : believed(start), random(seed), path_{start} {}

  void add_room(Point low, Point high) {
    walls.insert(walls.end(), {{low, {high.x, low.y}},
                               {{high.x, low.y}, high},
                               {high, {low.x, high.y}},
                               {{low.x, high.y}, low}});
  }

  [[nodiscard]] double time() const { return kPeriod * static_cast<double>(path_.size() - 1); }
  [[nodiscard]] Pose pose() const { return path_.back(); }
  [[nodiscard]] RobotState state() const { return {time(), believed, velocity_}; }

  void drive(Velocity velocity) {
    velocity_ = velocity;
    path_.push_back(after_arc(pose(), velocity.linear * kPeriod, velocity.angular * kPeriod));
    if (fix_every == 0) {
      believed = after_arc(believed, velocity.linear * kPeriod, velocity.angular * kPeriod);
    } else if (path_.size() % fix_every != 0) {
      believed = after_arc(believed, 1.03 * velocity.linear * kPeriod,
                           (velocity.angular + 0.01) * kPeriod);
    } else {
      believed = pose();
      for (double* part : {&believed.x, &believed.y}) *part += fix_noise * random.normal();
      believed.yaw += fix_noise / 3 * random.normal();
    }
  }
  void push(Point by) {
    path_.back() = sensing::plus(pose(), {by.x, by.y, 0});
    believed = sensing::plus(believed, {by.x, by.y, 0});
  }

  // The sweep that ends now. It views the lidar's `ranges`.
  LaserScan scan(TestLidar& lidar) {
    constexpr int kBeamsAtOnce = 8;
    const double step = lidar.field_of_view / lidar.beams;
    const double first = -step * (lidar.beams - 1) / 2;
    const double tick = lidar.sweep / (lidar.beams - 1);
    std::vector<Post> discs;
    lidar.ranges.clear();
    for (int beam = 0; beam < lidar.beams; ++beam) {
      const double when = std::max(time() - lidar.sweep + beam * tick, 0.0);
      if (beam == 0 || (tick > 0 && beam % kBeamsAtOnce == 0)) {
        discs = posts;
        for (const Pedestrian& pedestrian : pedestrians) pedestrian.show(when, discs);
      }
      const Pose sensor = sensing::composed(pose_at(when), lidar.mount);
      const double range =
          cast(discs, sensor.position(), unit_at(sensor.yaw + first + beam * step)) +
          lidar.noise * random.normal();
      lidar.ranges.push_back(range < lidar.range_min   ? lidar.too_close
                             : range > lidar.range_max ? lidar.no_return
                                                       : static_cast<float>(range));
    }
    return {time() - lidar.sweep * (lidar.timed ? 1 : 0.5),
            first,
            step,
            lidar.range_min,
            lidar.range_max,
            lidar.ranges,
            lidar.mount,
            lidar.timed ? tick : 0,
            lidar.name};
  }

  // From `point` to the nearest surface that stands still; negative inside a post.
  [[nodiscard]] double distance_to_still(Point point) const {
    double least = HUGE_VAL;
    for (const Post& post : posts) least = std::min(least, norm(point - post.centre) - post.radius);
    for (const Wall& wall : walls) {
      least = std::min(least, norm(point - nearest_on_segment(point, wall.from, wall.to)));
    }
    return least;
  }

  std::vector<Post> posts;
  std::vector<Wall> walls;
  std::vector<Pedestrian> pedestrians;
  Pose believed;
  // Above 0, the believed pose drifts, and is set to a noisy fix every so many steps.
  std::size_t fix_every = 0;
  double fix_noise = 0.03;
  Random random;

 private:
  [[nodiscard]] Pose pose_at(double time) const {
    const double steps = time / kPeriod;
    const auto whole = static_cast<std::size_t>(steps);
    if (whole + 1 >= path_.size()) return pose();
    return sensing::blended(path_[whole], path_[whole + 1], steps - std::floor(steps));
  }

  [[nodiscard]] double cast(const std::vector<Post>& discs, Point eye, Point ray) const {
    double range = HUGE_VAL;
    for (const Post& disc : discs) {
      const double along = dot(disc.centre - eye, ray);
      const double square =
          disc.radius * disc.radius - sensing::square_of(disc.centre - eye) + along * along;
      if (square > 0 && along > 0) range = std::min(range, along - std::sqrt(square));
    }
    for (const Wall& wall : walls) {
      const double slant = cross(ray, wall.to - wall.from);
      if (slant == 0) continue;
      const double along = cross(wall.from - eye, wall.to - wall.from) / slant;
      const double part = cross(wall.from - eye, ray) / slant;
      if (along > 0 && part >= 0 && part <= 1) range = std::min(range, along);
    }
    return range;
  }

  std::vector<Pose> path_;  // The true pose at each step.
  Velocity velocity_;
};

}  // namespace veer::testing
