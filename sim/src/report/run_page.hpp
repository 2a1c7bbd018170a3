#pragma once

#include <string>
#include <vector>

#include "config/scenario/scenario.hpp"
#include "replay/playback.hpp"
#include "run/result.hpp"

namespace veer {

// The most that the replay in a run's page may take.
inline constexpr std::size_t kRunReplayBytes = 4'000'000;

// run.html: the player for one run. `replay` is from a ReplayRecorder.
std::string run_page(const Scenario& scenario, const RunResult& result, const std::string& replay,
                     const std::string& program, const std::vector<Override>& overrides);
// replay.html: the player for a flight recording.
std::string playback_page(const std::filesystem::path& file, const Playback& playback,
                          const std::string& program);

}  // namespace veer
