#include "arena.hpp"

#include <utility>

namespace veer::conformance {

Arena::Arena(const Trial& setting)
    : record_{setting.layout, setting.journal_capacity, setting.options, {}},
      grid_(setting.layout.to_grid(setting.journal_capacity)),
      reference_(grid_, setting.options.costs) {}

void Arena::enter(Candidate& candidate) {
  if (fault_) return;
  const PlannerOptions options = options_for(candidate);
  try {
    examiners_.emplace_back(candidate.entry->factory(grid_, options), options, reference_,
                            candidate.tally);
    candidates_.push_back(&candidate);
  } catch (const std::exception& error) {
    record_fault(candidate, std::string("it refused what its traits claim: ") + error.what());
  }
}

void Arena::play(Step step) {
  if (fault_) return;
  const Step& recorded = record_.steps.emplace_back(std::move(step));
  const Ask* const ask = std::get_if<Ask>(&recorded);
  if (ask == nullptr) {
    const Revision before = grid_.revision();
    edit(grid_, recorded);
    reference_.map_changed();
    if (grid_.revision() != before) ++edits_;
    return;
  }
  truth_.work_out(*ask, grid_, reference_);
  for (std::size_t i = 0; i < examiners_.size() && !fault_; ++i) {
    std::string what = examiners_[i].examine(*ask, truth_);
    if (!what.empty()) record_fault(*candidates_[i], std::move(what));
  }
}

PlannerOptions Arena::options_for(const Candidate& candidate) const {
  PlannerOptions options = candidate.options;
  options.costs = record_.options.costs;
  options.capacity = record_.options.capacity;
  options.seed = record_.options.seed;
  return options;
}

void Arena::record_fault(const Candidate& candidate, std::string what) {
  fault_ = {candidate.entry, std::move(what), record_};
  fault_->trial.options = options_for(candidate);
}

std::optional<Fault> replay(const Registry::Entry& entry, const Trial& trial) {
  Candidate candidate{&entry, trial.options};
  Arena arena(trial);
  arena.enter(candidate);
  for (const Step& step : trial.steps) arena.play(step);
  return arena.fault();
}

}  // namespace veer::conformance
