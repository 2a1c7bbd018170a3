#pragma once

#include <cstdint>

#include "control/progress_watch.hpp"
#include "control/recovery/manoeuvre_search.hpp"

namespace veer::navigation {

// Takes over from a controller that is getting nowhere: it stops, looks for a manoeuvre, and drives
// it. If there is none, it says so, and the route must change.
class Recovery {
 public:
  explicit Recovery(const ManoeuvreSearch::Settings& settings) : search_(settings) {}

  void reset();
  // Call it in each step in which the controller drives.
  void watch(const Situation& now);
  // For a robot that is known to be getting nowhere.
  void begin() { phase_ = Phase::kStopping; }
  [[nodiscard]] bool is_active() const { return phase_ != Phase::kWatching; }
  // While it is active. Absent if it has found that there is no way on.
  std::optional<Wish> control(const Situation& now, const Goal& goal);

  void archive(Archive& archive) { archive(phase_, stall_, dither_, search_, manoeuvre_); }

 private:
  enum class Phase : std::uint8_t { kWatching, kStopping, kSearching, kManoeuvring };

  bool is_stalled(const Situation& now);

  Phase phase_ = Phase::kWatching;
  ProgressWatch stall_{{.distance = 0.03, .patience = 0.6}};
  ProgressWatch dither_{{.distance = 0.3, .patience = 3}};
  ManoeuvreSearch search_;
  Manoeuvre manoeuvre_;
};

// Whether a mover is so near that standing still may be right.
bool has_company(const Situation& now);

}  // namespace veer::navigation
