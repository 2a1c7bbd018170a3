#pragma once

#include <cstdint>
#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

#include "config/io/output.hpp"
#include "planners/recorder/replay.hpp"
#include "text/json_fwd.hpp"

namespace veer {

// Steps in a row whose commands differ from those recorded.
struct Difference {
  std::int64_t step = 0;  // The first, counted from 0.
  std::int64_t steps = 0;
  double from = 0;  // Seconds, on the recording's clock.
  double to = 0;
  DriveCommand recorded{};  // At the first.
  DriveCommand replayed{};
};

// What came of feeding a flight recording to a Navigator.
struct Playback {
  std::int64_t steps = 0;
  std::int64_t compared = 0;  // The steps that had a recorded command.
  std::int64_t different = 0;
  double from = 0;
  double to = 0;
  std::vector<Difference> differences{};
  Velocity largest_difference{};
  DriveStatus last_status = DriveStatus::kIdle;
  recording::ReplayStart start = recording::ReplayStart::kBeginning;
  bool is_cut = false;
  std::string planner{};
  std::vector<std::string> warnings{};
  std::string player{};  // As ReplayRecorder::text(), if there was a trace to write.
};

// Writes a line for each step to `trace`, unless it is null. Throws Error, naming the file, and
// Interrupted.
Playback play_back(const std::filesystem::path& file, const Registry& registry, OutputFile* trace,
                   const std::stop_token& stop = {});

// "all 412 commands are the same", or where they are not.
std::string verdict_text(const Playback& playback);
// What `veer replay --json` prints.
Json to_json(const Playback& playback);

}  // namespace veer
