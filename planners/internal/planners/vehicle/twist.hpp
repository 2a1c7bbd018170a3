#pragma once

#include <veer/planners/drive.hpp>

#include "planners/vehicle/arc.hpp"

namespace veer {

// The velocity of any base. Velocity cannot have the third part, since callers unpack it.
struct Twist {
  double linear = 0;
  double angular = 0;
  double lateral = 0;  // To the left.

  constexpr Twist() = default;
  constexpr Twist(double along, double about, double across = 0)
      : linear(along), angular(about), lateral(across) {}
  constexpr Twist(Velocity velocity, double across = 0)
      : Twist(velocity.linear, velocity.angular, across) {}

  [[nodiscard]] constexpr Velocity velocity() const { return {linear, angular}; }
  // Over the ground.
  [[nodiscard]] double speed() const { return over(1).length(); }
  [[nodiscard]] constexpr Arc over(double seconds) const {
    return {linear * seconds, angular * seconds, lateral * seconds};
  }

  friend constexpr Twist operator+(Twist a, Twist b) {
    return {a.linear + b.linear, a.angular + b.angular, a.lateral + b.lateral};
  }
  friend constexpr Twist operator-(Twist a, Twist b) { return a + b * -1; }
  friend constexpr Twist operator*(Twist twist, double times) {
    return {twist.linear * times, twist.angular * times, twist.lateral * times};
  }
  friend constexpr bool operator==(Twist, Twist) = default;
};

}  // namespace veer
