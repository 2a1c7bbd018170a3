#include <veer/conformance/check.hpp>
#include <veer/core/error.hpp>

#include "describe.hpp"
#include "progress.hpp"
#include "round.hpp"
#include "settings.hpp"
#include "shrink.hpp"

namespace veer::conformance {
namespace {

bool refuses(const Candidate& candidate, const CostModel& costs) {
  PlannerOptions options = candidate.options;
  options.costs = costs;
  const Grid grid(4, 4);
  try {
    candidate.entry->factory(grid, options);
  } catch (const Error&) {
    return true;
  }
  return false;
}

// A planner must refuse a cost model that it does not claim, rather than ignore it.
std::string unrefused_model(const Candidate& candidate) {
  const std::vector<std::pair<std::string, CostModel>> models{
      {"four moves", {.moves = Moves::kFour}}, {"uniform moves", {.moves = Moves::kEightUniform}},
      {"terrain", {.terrain = {{1, 2.0}}}},    {"a climbing cost", {.climb = 1}},
      {"a descending cost", {.descent = 1}},   {"a turn penalty", {.turn_penalty = 1}}};
  for (const auto& [name, costs] : models) {
    if (!claims(candidate.traits, costs) && !refuses(candidate, costs)) {
      return candidate.entry->name + ": it accepts " + name + ", which its traits do not claim";
    }
  }
  return {};
}

}  // namespace

Report check(const Registry& registry, std::string_view name, const CheckOptions& options) {
  Candidate candidate = candidate_for(registry.find(name), options.planner);
  Report report;
  report.fault_ = unrefused_model(candidate);
  for (std::uint64_t round = 0; report.passed() && report.edits_ < options.edits; ++round) {
    const RoundResult result = play_round({&candidate, 1}, options.seed, round);
    report.edits_ += result.edits;
    if (!result.fault) continue;
    const Fault fault = shrink(*result.fault);
    report.fault_ = std::string(name) + ": " + fault.what + "\nat the last step of this (seed " +
                    std::to_string(options.seed) + ", trial " + std::to_string(round) +
                    ", shrunk):\n" + text_of(fault.trial);
  }
  if (report.passed() && options.progress) {
    const std::string fault = progress_fault(candidate, options.seed);
    if (!fault.empty()) report.fault_ = std::string(name) + ": " + fault;
  }
  const Tally& tally = candidate.tally;
  report.answers_ = tally.answers;
  if (tally.solvable > 0) {
    report.success_rate_ = static_cast<double>(tally.solved) / static_cast<double>(tally.solvable);
  }
  return report;
}

}  // namespace veer::conformance
