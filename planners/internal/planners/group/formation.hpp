#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <veer/core/step_costs.hpp>

namespace veer {

// Where a follower belongs, in cells. Its leader is at {0, 0}.
struct FormationPlace {
  int behind = 0;  // Back along the leader's track.
  int aside = 0;   // Across it: positive is a quarter turn from the heading, from x towards y.

  friend bool operator==(FormationPlace, FormationPlace) = default;
};

// The cell for each of `places` while the leader is at track[leader]. The track holds the cells
// that the leader has passed and those that it means to. Where the way is too narrow, places close
// in on the track, and one that would then be shared falls back along it. The cells differ from
// each other and from the leader's if there is any room for that.
std::vector<Cell> formation_cells(const StepCosts& steps, std::span<const Cell> track,
                                  std::size_t leader, std::span<const FormationPlace> places);

}  // namespace veer
