#include "world/crowd/crowd.hpp"

#include <algorithm>
#include <utility>

#include "world/crowd/itineraries.hpp"

namespace veer {
namespace {

// Each draws from a stream of its own, far from those that planners and generators use.
constexpr std::uint64_t kFirstPedestrianStream = std::uint64_t{1} << 40;

}  // namespace

Crowd::Crowd(const Scenario& scenario, const Grid& ground) : ground_(&ground) {
  const auto next_stream = [&] {
    return Random(scenario.seed, kFirstPedestrianStream + pedestrians_.size());
  };
  const double side = ground.frame().resolution();
  for (const Mover& mover : scenario.movers) {
    const Walker walker{.position = mover.patrol.front(),
                        .radius = std::max(mover.radius, side / 2),
                        .legs = mover.legs};
    auto itinerary =
        mover.wanders ? make_wandering(side, next_stream()) : make_patrol(mover.patrol, side);
    pedestrians_.emplace_back(walker, mover.speed, mover.yields, std::move(itinerary));
  }
  for (const Roamers& roamers : scenario.roamers) {
    const auto floor = std::make_shared<RoamingFloor>(ground, roamers);
    for (int i = 0; i < roamers.count; ++i) {
      Random random = next_stream();
      const double speed = random.uniform(roamers.least_speed, roamers.most_speed);
      const Walker walker{.position = floor->first_place(scenario.robots(), random),
                          .radius = roamers.radius,
                          .legs = roamers.legs,
                          .walked = random.uniform()};
      pedestrians_.emplace_back(walker, speed, roamers.yields, make_roaming(floor, random));
    }
  }
  for (const RecordedMovers& recorded : scenario.recorded_movers)
    recordings_.emplace_back(recorded);
}

void Crowd::advance_to(double time, std::span<const RobotBody> robots,
                       std::vector<Walker>& walkers) {
  const double seconds = time - std::exchange(time_, time);
  walkers.clear();
  for (Pedestrian& pedestrian : pedestrians_) {
    if (seconds > 0) pedestrian.walk(seconds, *ground_, robots);
    walkers.push_back(pedestrian.walker());
  }
  for (RecordedCrowd& recording : recordings_) recording.append_at(time, robots, walkers);
}

}  // namespace veer
