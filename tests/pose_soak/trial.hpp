#pragma once

#include <cstdint>
#include <string>

namespace veer::testing {

struct PoseTally {
  std::int64_t trajectories = 0;
  std::int64_t least_costs = 0;  // Final answers that were compared with a plain search's.
  std::int64_t no_paths = 0;     // The same, for a lattice with no way.
};

// One seeded map and body, and a few queries with edits and moves between them. Returns what went
// wrong, or nothing.
std::string run_pose_trial(std::uint64_t seed, PoseTally& tally);

}  // namespace veer::testing
