#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include <veer/core/step_costs.hpp>

namespace veer {

// For how long a planner hands back the rest of its last route instead of searching.
enum class KeepRoute : std::uint8_t {
  kNever,
  kWhileBest,  // Until a cost rises on it, or falls near enough to matter.
  kWhileLegal
};

// The last route found, followed through moves and changes.
class KeptRoute {
 public:
  // `steps` must outlive this.
  KeptRoute(const StepCosts& steps, KeepRoute policy, std::size_t capacity);

  void keep(const Path& path, Cost cost, std::optional<Offset> heading, bool several_goals);
  void drop() { holds_ = false; }
  [[nodiscard]] bool holds() const { return holds_; }

  // These two need holds(), and may end it. In each call, advance first and then apply what
  // changed, so that changes behind the agent do not count.
  void advance_to(Cell start, std::optional<Offset> heading);
  void apply(std::span<const Change> changes);

  // The last route, also after it has stopped holding.
  [[nodiscard]] const Path& path() const { return path_; }
  // Needs holds().
  [[nodiscard]] Cost cost();

 private:
  [[nodiscard]] bool harmed_by(std::span<const Change> changes, Box risen);
  [[nodiscard]] bool may_be_beaten_through(Box fallen) const;

  const StepCosts* steps_;
  KeepRoute policy_;
  Path path_;
  Cost cost_;
  std::optional<Offset> heading_;
  Box passed_;  // Cells whose cost was subtracted before the changes to them were known.
  bool holds_ = false;
  bool cost_outdated_ = false;
  bool several_goals_ = false;
};

}  // namespace veer
