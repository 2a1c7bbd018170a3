#pragma once

#include <array>
#include <span>

#include "pose/lattice/lattice.hpp"

namespace veer::lattice {

// The ways in which a car can work itself out of a place that is too tight for the lattice: to and
// fro at full lock, each time until it is nearly too near. Undone, they are how it parks there.
class Shuffles {
 public:
  static constexpr std::size_t kMostStrokes = 10;
  struct Shuffle {
    Arcs<kMostStrokes> strokes;
    Pose end;
    Cost cost;  // Whichever way round it is driven.

    // The gear of the stroke at `end`.
    [[nodiscard]] std::optional<Gear> last_gear() const {
      return strokes.arcs().empty() ? std::nullopt : std::optional(strokes.arcs().back().gear());
    }
  };

  // The furthest that one takes the body's origin.
  [[nodiscard]] static double reach(const Steering& steering) {
    return steering.spins || !steering.reverses ? 0 : steering.radius;
  }

  // The first has no stroke. With `is_leaving`, the body may start too near.
  void find(const Lattice& lattice, Pose pose, bool is_leaving);
  void find_none(Pose pose);
  // Adds one that has no stroke, and is at another pose.
  void add_stand_in(Pose pose, Cost cost) { shuffles_[count_++] = {{}, pose, cost}; }
  [[nodiscard]] std::span<const Shuffle> all() const { return {shuffles_.data(), count_}; }

 private:
  std::array<Shuffle, 9> shuffles_{};
  std::size_t count_ = 0;
};

}  // namespace veer::lattice
