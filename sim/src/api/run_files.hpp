#pragma once

#include <optional>
#include <vector>

#include <veer/sim/simulation.hpp>

#include "config/io/output.hpp"
#include "picture/run_picture.hpp"
#include "replay/recorder.hpp"
#include "run/trace.hpp"

namespace veer {

inline constexpr const char* kTraceFile = "trace.jsonl";
inline constexpr const char* kPictureFile = "run.png";
inline constexpr const char* kPlayerFile = "run.html";

// The files of one run. They take their names together at the end, so a failure leaves an earlier
// run's whole.
class RunFiles {
 public:
  // All but the options must outlive it. Throws Error if the folder cannot be written to.
  RunFiles(const Scenario& scenario, const Registry& registry,
           const std::vector<Override>& overrides, const SimulationOptions& options);

  // They must watch the whole run.
  std::vector<RunObserver*> observers();
  void commit(const RunResult& result);

 private:
  const Scenario* scenario_;
  const Registry* registry_;
  const std::vector<Override>* overrides_;
  SimulationOptions options_;
  OutputFile trace_file_;
  OutputFile picture_file_;
  OutputFile player_file_;
  TraceWriter trace_;
  RunPicture picture_;
  // Robots only. Listing what a grid agent expands slows it, so its player is from a second run.
  std::optional<ReplayRecorder> player_;
};

}  // namespace veer
