#pragma once

#include <deque>
#include <filesystem>
#include <vector>

#include "config/io/output.hpp"
#include "config/scenario/scenario.hpp"
#include "run/observer.hpp"

namespace veer {

// Saves the flight recording of each robot of a run: the first's as `file`, and robot N's with "-N"
// before its ending.
class RecordingFiles final : public RunObserver {
 public:
  // Turns the robots' recorders on. Throws Error if there is no robot, or a file cannot be written.
  RecordingFiles(const std::filesystem::path& file, Scenario& scenario);

  void on_tick(const Tick& tick) override { navigators_[tick.agent] = tick.robot->navigator; }
  // While the robots still exist.
  void commit();

 private:
  std::deque<OutputFile> files_;
  std::vector<const Navigator*> navigators_;
};

}  // namespace veer
