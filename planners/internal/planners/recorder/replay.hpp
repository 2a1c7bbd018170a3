#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <veer/planners/navigator.hpp>

#include "planners/recorder/reader.hpp"

namespace veer::recording {

enum class ReplayStart : std::uint8_t {
  kBeginning,   // The recording starts where its Navigator did.
  kSavedState,  // It starts later, from all that the Navigator remembered.
  // It starts later, from the map and the mission alone, since the saved state cannot be used:
  kOtherBuild,
  kDamagedState
};

// Whether they are the same to the last bit.
bool is_same_command(const DriveCommand& one, const DriveCommand& other);

// Feeds a recording to a Navigator. A request that the recorded planner answered gets that answer.
// Any other goes to the planner of the same name in `registry`, or to A*.
class Replay {
 public:
  // `bytes` and `registry` must outlive it. This and step() throw Error as Reader does.
  Replay(std::string_view bytes, const Registry& registry);
  Replay(const Replay&) = delete;
  Replay& operator=(const Replay&) = delete;
  ~Replay();

  // Makes the calls up to the next step, and takes it. Returns false if there is none.
  bool step();

  [[nodiscard]] const Step& recorded() const { return recorded_; }
  [[nodiscard]] DriveCommand command() const { return command_; }
  [[nodiscard]] const Navigator& navigator() const { return navigator_; }
  [[nodiscard]] const Footprint& footprint() const { return footprint_; }
  [[nodiscard]] std::span<const Waypoint> mission() const { return mission_; }
  // Known after the first step.
  [[nodiscard]] ReplayStart start() const { return start_; }
  [[nodiscard]] const Reader& reader() const { return reader_; }

 private:
  class RecordedPlanner;
  struct Caller;

  Navigator make_navigator();
  void restore(const SavedState& state);

  std::string_view bytes_;
  const Registry* registry_;
  Reader reader_;
  std::unique_ptr<RecordedPlanner> planner_;
  Navigator navigator_;
  std::uint64_t layout_;
  Footprint footprint_;
  std::vector<Waypoint> mission_;
  ReplayStart start_ = ReplayStart::kBeginning;
  bool has_stepped_ = false;
  Step recorded_;
  DriveCommand command_;
};

}  // namespace veer::recording
