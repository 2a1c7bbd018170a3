#pragma once

#include <span>
#include <vector>

#include "config/scenario/mover.hpp"
#include "world/walker.hpp"

namespace veer {

// Plays recorded tracks. Each person is there from their first sighting to their last, and goes
// straight from one to the next.
class RecordedCrowd {
 public:
  // `recorded` must outlive it.
  explicit RecordedCrowd(const RecordedMovers& recorded)
      : recorded_(&recorded), people_(recorded.tracks.size()) {}

  // Appends those who are there at `time`, which never goes back.
  void append_at(double time, std::span<const RobotBody> robots, std::vector<Walker>& walkers);

 private:
  struct Person {
    Walker walker;
    double lap = -1;  // How often its track had begun again when it last appeared.
    bool left_out = false;
  };

  const RecordedMovers* recorded_;
  std::vector<Person> people_;
};

}  // namespace veer
