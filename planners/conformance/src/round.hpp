#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "arena.hpp"
#include "settings.hpp"

namespace veer::conformance {

struct RoundResult {
  std::int64_t edits = 0;
  std::optional<Fault> fault{};
};

// Plays trial number `round` of `seed`. One candidate is drawn to lead: the trial suits the
// leader's traits, and each other that claims its cost model joins in and shares its right answers.
[[nodiscard]] RoundResult play_round(std::span<Candidate> candidates, std::uint64_t seed,
                                     std::uint64_t round, MapSize size = MapSize::kSmall);

// Throws Error if the planner refuses `options`.
[[nodiscard]] Candidate candidate_for(const Registry::Entry& entry, PlannerOptions options);

}  // namespace veer::conformance
