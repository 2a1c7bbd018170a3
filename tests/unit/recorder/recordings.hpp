#pragma once

#include <string>
#include <vector>

#include "planners/recorder/replay.hpp"
#include "tests/support/busy_robot.hpp"

namespace veer::testing {

inline std::string recording_of(const Navigator& navigator) {
  std::string bytes;
  navigator.copy_recording(bytes);
  return bytes;
}

inline std::string recording_after(int steps, RecorderOptions recorder) {
  RobotRig rig(empty_room(), busy_robot(recorder));
  for (int step = 0; step < steps; ++step) rig.tick();
  return recording_of(rig.navigator);
}

struct Replayed {
  std::vector<DriveCommand> commands;
  int different = 0;  // From those in the recording.
  double seconds = 0;
  recording::ReplayStart start{};
  bool is_cut = false;
};

inline Replayed replayed(std::string_view bytes) {
  static const Registry registry = Registry::built_in();
  recording::Replay replay(bytes, registry);
  Replayed result;
  double from = 0;
  while (replay.step()) {
    const recording::Step& step = replay.recorded();
    if (result.commands.empty()) from = step.state.time;
    result.seconds = step.state.time - from;
    result.commands.push_back(replay.command());
    if (!step.command || !recording::is_same_command(*step.command, replay.command()))
      ++result.different;
  }
  result.start = replay.start();
  result.is_cut = replay.reader().is_cut();
  return result;
}

}  // namespace veer::testing
