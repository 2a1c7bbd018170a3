#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "examiner.hpp"

namespace veer::conformance {

// A planner under test, and its score so far.
struct Candidate {
  const Registry::Entry* entry = nullptr;
  PlannerOptions options{};
  Traits traits{};  // Under those options.
  Tally tally{};
};

// A trial that ends in a wrong answer.
struct Fault {
  const Registry::Entry* entry = nullptr;
  std::string what;
  Trial trial;
};

// One grid with planners on it. Every step is recorded, and every answer judged.
class Arena {
 public:
  // Takes the map, costs, capacity and seed from `setting`, and none of its steps.
  explicit Arena(const Trial& setting);
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena() = default;

  // Makes the candidate's planner. The first to enter is the leader.
  void enter(Candidate& candidate);
  // Does nothing once there is a fault.
  void play(Step step);

  [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }
  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] bool open(Cell cell) { return reference_.open(cell); }
  [[nodiscard]] const Examiner& leader() const { return examiners_.front(); }
  [[nodiscard]] std::int64_t edits() const { return edits_; }

 private:
  [[nodiscard]] PlannerOptions options_for(const Candidate& candidate) const;
  void record_fault(const Candidate& candidate, std::string what);

  Trial record_;
  Grid grid_;
  Reference reference_;
  Truth truth_;
  std::vector<const Candidate*> candidates_;
  std::vector<Examiner> examiners_;
  std::int64_t edits_ = 0;
  std::optional<Fault> fault_;
};

// Plays `trial` with a new planner.
[[nodiscard]] std::optional<Fault> replay(const Registry::Entry& entry, const Trial& trial);

}  // namespace veer::conformance
