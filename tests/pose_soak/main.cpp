// Checks every trajectory of the pose planner on seeded maps. On the small ones, a quarter of all,
// it also checks each bound and the final cost.

#include <exception>
#include <iostream>
#include <string>

#include "tests/pose_soak/trial.hpp"

int main(int argc, char** argv) try {
  const std::uint64_t maps = argc > 1 ? std::stoull(argv[1]) : 10'000;
  const std::uint64_t first = argc > 2 ? std::stoull(argv[2]) : 1;
  veer::testing::PoseTally tally;
  int faults = 0;
  for (std::uint64_t seed = first; seed < first + maps; ++seed) {
    const std::string fault = veer::testing::run_pose_trial(seed, tally);
    if (fault.empty()) continue;
    std::cout << "seed " << seed << ", " << fault << '\n';
    ++faults;
  }
  std::cout << maps << " maps, " << tally.trajectories << " trajectories, " << tally.least_costs
            << " final costs and " << tally.no_paths << " answers of no path checked: " << faults
            << " faults\n";
  return faults == 0 && tally.trajectories >= static_cast<std::int64_t>(maps) / 2 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "usage: ./dev soak-poses [MAPS [FIRST_SEED]]: " << error.what() << '\n';
  return 2;
}
