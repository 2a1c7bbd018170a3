#include "world/crowd/recorded_crowd.hpp"

#include <algorithm>

#include "core/plane.hpp"

namespace veer {
namespace {

// Moves `walker` to where `track` is at `time`, which is within it.
void follow_track(const RecordedTrack& track, double time, Walker& walker) {
  const auto after =
      std::ranges::upper_bound(track.begin() + 1, track.end() - 1, time, {}, &Sighting::time);
  const Sighting& before = *(after - 1);
  walker.velocity = (after->position - before.position) * (1 / (after->time - before.time));
  const Point position = before.position + walker.velocity * (time - before.time);
  walker.walked += norm(position - walker.position);
  walker.position = position;
  if (const double speed = norm(walker.velocity); speed > 0) {
    walker.facing = walker.velocity * (1 / speed);
  }
}

}  // namespace

void RecordedCrowd::append_at(double time, std::span<const RobotBody> robots,
                              std::vector<Walker>& walkers) {
  for (std::size_t i = 0; i < people_.size(); ++i) {
    const RecordedTrack& track = recorded_->tracks[i];
    const double duration = track.back().time - track.front().time;
    const double since = time + recorded_->from - track.front().time;
    if (since < 0 || duration == 0 || (since > duration && !recorded_->repeats)) continue;
    const double lap = recorded_->repeats ? std::floor(since / duration) : 0;

    Person& person = people_[i];
    follow_track(track, track.front().time + since - lap * duration, person.walker);
    if (person.lap != lap) {
      person.lap = lap;
      person.walker.radius = recorded_->radius;
      person.walker.legs = recorded_->legs;
      person.left_out = std::ranges::any_of(robots, [&](const RobotBody& robot) {
        return norm(person.walker.position - robot.pose.position()) < recorded_->appear_beyond;
      });
    }
    if (!person.left_out) walkers.push_back(person.walker);
  }
}

}  // namespace veer
