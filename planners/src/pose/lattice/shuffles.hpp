#pragma once

#include <array>
#include <span>

#include "pose/lattice/lattice.hpp"

namespace veer::lattice {

// The ways in which a car can work itself out of a place that is too tight for the lattice: to and
// fro at full lock, each time until it is nearly too near. Undone, they are how it parks there.
class Shuffles {
 public:
  static constexpr std::size_t kMostStrokes = 14;
  struct Shuffle {
    Arcs<kMostStrokes + 2> strokes;
    Pose end;
    Cost cost;  // Driven towards the goal.

    // The gear of the stroke at `end`.
    [[nodiscard]] std::optional<Gear> last_gear() const {
      return strokes.arcs().empty() ? std::nullopt : std::optional(strokes.arcs().back().gear());
    }
  };

  // The furthest that one takes the body's origin.
  [[nodiscard]] static double reach(const Steering& steering) {
    return steering.spins || !steering.reverses ? 0 : steering.radius;
  }

  void clear() { count_ = 0; }
  // A `toll` is added to the cost. This one has no stroke.
  void add_standing(Pose pose, Cost toll = {}) { shuffles_[count_++] = {{}, pose, toll}; }
  // Those that turn the body out to either side, if one stroke will not. With `is_leaving`, it may
  // start too near. Returns whether there are any.
  bool add_ways_out(const Lattice& lattice, Pose pose, bool is_leaving, Cost toll = {});
  // One that goes on from `shuffle` by two arcs at most.
  void add_longer(Shuffle shuffle, const Curve& onwards, Cost toll);
  // Those that turn it to `heading`. It may start too near.
  void add_turns_to(const Lattice& lattice, Pose pose, double heading);

  [[nodiscard]] std::span<const Shuffle> all() const { return {shuffles_.data(), count_}; }

 private:
  std::array<Shuffle, 13> shuffles_{};
  std::size_t count_ = 0;
};

}  // namespace veer::lattice
