// Judges many random drives on every core: veer_robot_soak [DRIVES [FIRST_SEED [omni | car]]].
// A single drive is shown step by step.

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include <fmt/format.h>

#include "tests/robot_soak/random_drive.hpp"

namespace veer::testing {
namespace {

struct Tally {
  int drives = 0;
  int arrivals = 0;
  int touches = 0;
  int false_arrivals = 0;
  int should_arrive = 0;
  int missed = 0;

  void add(std::uint64_t seed, const RandomDrive& drive, const DriveVerdict& verdict) {
    const bool misses = drive.should_arrive && !verdict.arrived();
    ++drives;
    arrivals += verdict.arrived() ? 1 : 0;
    touches += verdict.touched ? 1 : 0;
    false_arrivals += verdict.arrived_falsely ? 1 : 0;
    should_arrive += drive.should_arrive ? 1 : 0;
    missed += misses ? 1 : 0;
    if (!misses && !verdict.touched && !verdict.arrived_falsely) return;
    fmt::print("seed {}: {} after {:.1f} s, with {}\n", seed,
               verdict.touched           ? "touched"
               : verdict.arrived_falsely ? "arrived falsely"
                                         : name_of(verdict.status),
               verdict.seconds, drive.robot.navigator.controller);
    std::fflush(stdout);
  }
};

void show(std::uint64_t seed, Base base) {
  const RandomDrive drive = random_drive(seed, base);
  const NavigatorOptions& options = drive.robot.navigator;
  const Frame& frame = drive.world.frame();
  for (int y = drive.world.height() - 1; y >= 0; --y) {
    std::string row;
    for (const CellCost cost : drive.world.row(y)) row += cost == kLethal ? '@' : '.';
    for (const auto& [place, letter] :
         {std::pair{drive.robot.start.position(), 'S'}, {drive.robot.goal, 'G'}}) {
      if (frame.cell_at(place).y == y) row[frame.cell_at(place).x] = letter;
    }
    fmt::print("{}\n", row);
  }
  fmt::print("radius {:.3f}", options.footprint.circumscribed_radius());
  for (const Point corner : options.footprint.corners())
    fmt::print(" ({:.3f}, {:.3f})", corner.x, corner.y);
  std::string log;
  judge(drive, &log);
  fmt::print("; goal {:.3f} {:.3f} within {:.3f}; noise {:.3f}; {}\n{}", drive.robot.goal.x,
             drive.robot.goal.y, options.goal_tolerance, drive.robot.lidar.noise,
             drive.robot.prior ? "with a map" : "no map", log);
}

bool soak(std::uint64_t drives, std::uint64_t first, Base base) {
  constexpr double kLeastArrivals = 0.995;
  Tally tally;
  std::mutex mutex;
  std::atomic<std::uint64_t> next = first;
  std::vector<std::jthread> workers(std::max(1U, std::thread::hardware_concurrency()));
  for (std::jthread& worker : workers) {
    worker = std::jthread([&] {
      for (std::uint64_t seed = next++; seed < first + drives; seed = next++) {
        const RandomDrive drive = random_drive(seed, base);
        const DriveVerdict verdict = judge(drive);
        const std::lock_guard lock(mutex);
        tally.add(seed, drive, verdict);
      }
    });
  }
  workers.clear();
  const int arrived = tally.should_arrive - tally.missed;
  const double share = static_cast<double>(arrived) / std::max(tally.should_arrive, 1);
  fmt::print("{} drives: {} arrivals, {} touches, {} false arrivals\n", tally.drives,
             tally.arrivals, tally.touches, tally.false_arrivals);
  fmt::print("with room to spare and working sensors: {} of {} arrived ({:.2f}%)\n", arrived,
             tally.should_arrive, 100 * share);
  return tally.touches == 0 && tally.false_arrivals == 0 &&
         arrived >= kLeastArrivals * tally.should_arrive;
}

}  // namespace
}  // namespace veer::testing

int main(int argc, char** argv) try {
  const std::uint64_t drives = argc > 1 ? std::stoull(argv[1]) : 20'000;
  const std::uint64_t first = argc > 2 ? std::stoull(argv[2]) : 0;
  const std::map<std::string, veer::Base> bases{{"omni", veer::Base::kOmni},
                                                {"car", veer::Base::kCar}};
  const veer::Base base = argc > 3 ? bases.at(argv[3]) : veer::Base::kDifferential;
  if (drives == 1) veer::testing::show(first, base);
  return veer::testing::soak(drives, first, base) ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "usage: ./dev soak-robot [DRIVES [FIRST_SEED [omni | car]]] (%s)\n",
               error.what());
  return 2;
}
