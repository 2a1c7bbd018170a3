#pragma once

#include <cstddef>
#include <vector>

#include "pose/lattice/ends.hpp"

namespace veer::lattice {

// A way from the start to the goal: onto the lattice, along it and off it.
struct LatticeRoute {
  struct Hop {
    State state;
    const Move* onwards = nullptr;  // Null for the last.
    Cost rest = Cost::infinite();   // From here to the goal.
  };

  Ramp entry;  // With no hops, it is the whole way.
  std::vector<Hop> hops;
  Ramp exit;

  [[nodiscard]] Cost cost() const {
    return entry.cost + (hops.empty() ? Cost{} : hops.front().rest);
  }

  // Works out the exit and each hop's rest on the present ground. Returns the first hop from which
  // the way is clear, or the count of hops.
  std::size_t price(const Lattice& lattice, const Ends& ends);
  // `axes` has the cells' centres at whole coordinates.
  void draw(const Lattice& lattice, Pose start, const Axes& axes, Trajectory& trajectory) const;
};

}  // namespace veer::lattice
