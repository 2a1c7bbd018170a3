#pragma once

#include <optional>

#include "perception/mapping.hpp"
#include "safety/clearance.hpp"
#include "vehicle/vehicle.hpp"

namespace veer::navigation {

// What a controller would like, before the limits and the guard have their say.
struct Wish {
  Twist velocity;
  // A smaller margin than usual, for a slow move that leaves a place that is already tight.
  std::optional<double> margin{};
  double braking_share = 1;  // Of the hardest braking, to slow down with.
};

// The last stage. It passes a command only if the robot can hold it for a step and then brake to
// rest, clear of what stands still, without driving into what moves, and without backing or sliding
// over ground that it has not seen. It knows nothing of routes or controllers.
class Guard {
 public:
  struct Settings {
    double margin;
    std::size_t most_obstacles;
  };
  struct Verdict {
    Twist demand;
    bool cut_in = false;
  };

  // `vehicle` and `mapping` must outlive it.
  Guard(const Vehicle& vehicle, const Mapping& mapping, const Settings& settings)
      : vehicle_(vehicle),
        mapping_(mapping),
        settings_(settings),
        clearance_(settings.most_obstacles) {}

  // How far from the robot's outline it must be shown obstacles.
  [[nodiscard]] double reach() const;
  // Call it in each step, before the rest. What `near` points to must last for the step.
  void look(const Surroundings& near);

  // The demand that is nearest to `wish`, and safe.
  [[nodiscard]] Verdict guard(const Wish& wish) const;
  // Whether guard() would leave `wish` as it is.
  [[nodiscard]] bool allows(const Wish& wish) const;
  // Whether `arc` goes forwards, or else only over ground that is known to be free.
  [[nodiscard]] bool sees_way(Pose from, Arc arc) const;

  [[nodiscard]] const Clearance& clearance() const { return clearance_; }
  [[nodiscard]] double margin() const { return settings_.margin; }
  // The least gap that the robot may accept in order to leave a tight place.
  [[nodiscard]] double least_margin() const { return settings_.margin / 3; }
  // The gap that the robot must keep at `speed`.
  [[nodiscard]] double margin_at(double speed, std::optional<double> lowered = {}) const;

  // Errors grow with speed, so the margin does too: by the distance covered in this many seconds.
  static constexpr double kMarginSeconds = 0.02;

 private:
  // The speed at which `demand` may drive the robot into a mover: 0 if it is safe, and infinite if
  // it is not clear of what stands still.
  [[nodiscard]] double danger(Twist demand, std::optional<double> margin) const;
  [[nodiscard]] bool stops_clear(Twist command, double margin) const;
  [[nodiscard]] bool is_unseen(Point point) const;

  const Vehicle& vehicle_;
  const Mapping& mapping_;
  Settings settings_;
  Surroundings near_{};
  Clearance clearance_;
};

}  // namespace veer::navigation
