// The Randomized Path Planner (Barraquand and Latombe, 1991): descend a potential, leave each local
// minimum by a random motion, and keep the minima in a graph to backtrack over. Routes are legal
// but not cheapest, and it gives up after a set number of steps.
//
// Unlike the paper's, the potential is a plain pull and push rather than a wavefront, a walk is a
// few straight legs rather than Brownian, and backtracking goes to the most promising minimum
// rather than a random point. Escape::kRandomRun makes each motion a single leg.

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>

#include "core/random.hpp"
#include "fields/potentials.hpp"
#include "fields/traps/traps.hpp"
#include "grid/base/grid_planner.hpp"
#include "grid/base/upkeep.hpp"
#include "grid/reactive/minima.hpp"
#include "grid/reactive/reactive.hpp"
#include "grid/reactive/staircase.hpp"
#include "grid/reactive/trail.hpp"
#include "planners/grid/descent_log.hpp"

namespace veer {
namespace {

class PotentialFieldPlanner final : public GridPlanner, public LogsDescent {
 public:
  PotentialFieldPlanner(const Grid& grid, const PlannerOptions& options)
      : GridPlanner(grid, options, {}, KeepRoute::kWhileLegal),
        potentials_(steps()),
        trail_(steps(), options.capacity),
        random_(options.seed),
        escape_(options.escape),
        give_up_after_(options.give_up_after) {
    if (options.mark_traps) traps_.emplace(steps(), options.capacity != 0);
    set_up();
    trail_.touch();
  }

  bool log_to(DescentLog& log) override {
    log_ = &log;
    log.potential = [this](Cell cell) {
      return steps().open(cell) ? potentials_.total(cell, goal_) : HUGE_VAL;
    };
    return true;
  }

 private:
  static constexpr int kLegsPerWalk = 12;
  static constexpr std::int64_t kLeastSteps = 200'000;
  static constexpr std::int64_t kStepsPerCell = 16;
  static constexpr std::int64_t kMinimaPerUnit = 16;

  // A random motion away from a minimum.
  struct Motion {
    double below = 0;  // It has succeeded once the potential is under this.
    int reach = 0;     // Of one leg, in cells.
    int legs_left = 0;
    Staircase leg;
    int along = 0;
  };

  void reset() override {
    potentials_.reset();
    trail_.reset();
    if (traps_) traps_->reset();
  }

  void apply(std::span<const Change> changes) override {
    potentials_.apply(changes);
    if (traps_) traps_->apply(changes);
  }

  [[nodiscard]] bool search_survives(const Change& change) const override {
    return !traps_ && (taken_ == 0 || !trail_.passes(change.cell));
  }

  void begin(const Request& request) override {
    trail_.restart(request.start);
    minima_.clear();
    motion_.reset();
    at_ = request.start;
    goal_ = request.goal;
    taken_ = 0;
    if (log_ != nullptr) *log_ = {.search = log_->search + 1, .potential = log_->potential};
  }

  Outcome resume(Search& search) override {
    if (!trail_.ready(search) || (traps_ && !make_ready(*traps_, search))) return Outcome::paused();
    if (traps_ && taken_ == 0) traps_->spare(at_, goal_);
    for (; at_ != goal_; ++taken_) {
      if (taken_ >= most_steps()) return Outcome::gave_up(Reason::kExhausted);
      if (!search.may_work()) return Outcome::paused();
      search.count_expansion(at_);
      if (motion_) {
        wander(*motion_);
      } else if (!descend()) {
        leave_minimum();
        search.count_work(std::ssize(minima_) / kMinimaPerUnit);
      }
    }
    if (log_ != nullptr) judge_last_walk();
    return trail_.route_to(goal_, search);
  }

  [[nodiscard]] std::int64_t most_steps() const {
    return give_up_after_ != 0 ? give_up_after_
                               : kLeastSteps + kStepsPerCell * std::ssize(grid().cells());
  }

  // The mouths of two traps may together bar the only way, so late steps ignore the marks.
  [[nodiscard]] bool shuns(Cell cell) const {
    return traps_ && taken_ < most_steps() / 2 && traps_->marked(cell);
  }

  void step_to(Cell cell) {
    at_ = cell;
    trail_.add(cell);
  }

  // Takes the step that loses the most height for its cost. False at a local minimum.
  bool descend() {
    const double height = potentials_.total(at_, goal_);
    double steepest = 0;
    Cell best = at_;
    for (const Offset move : steps().moves()) {
      const Cell next = at_ + move;
      const Cost cost = steps().step(at_, next);
      if (!cost.finite() || shuns(next)) continue;
      const double slope = (height - potentials_.total(next, goal_)) / cost.cells();
      if (slope <= steepest) continue;
      steepest = slope;
      best = next;
    }
    if (best == at_) return false;
    step_to(best);
    return true;
  }

  // The size of the basin is unknown, so motions come in all sizes, and larger ones with failure.
  void leave_minimum() {
    minima_.add(at_, potentials_.total(at_, goal_));
    const Minimum from = minima_.choose();
    const bool run = escape_ == Escape::kRandomRun;
    const int widest = std::max(grid().width(), grid().height());
    const int largest = std::min(widest, (run ? 16 : 4) * std::min(from.escapes, widest));
    const auto doublings = static_cast<int>(std::bit_width(static_cast<unsigned>(largest)));
    if (log_ != nullptr) log_escape(from.cell);
    at_ = from.cell;
    motion_ = Motion{.below = from.potential,
                     .reach = 1 << random_.between(1, doublings),
                     .legs_left = run ? 1 : kLegsPerWalk};
  }

  [[nodiscard]] EscapeWalk* logged_walk() const {
    const bool is_kept = log_->walk_count > 0 && log_->walk_count == std::ssize(log_->walks);
    return is_kept ? &log_->walks.back() : nullptr;
  }

  void judge_last_walk() {
    if (EscapeWalk* const walk = logged_walk())
      walk->escaped = log_->potential(at_) < log_->potential(walk->path.start());
  }

  void log_escape(Cell from) {
    judge_last_walk();
    if (log_->walk_count++ >= std::int64_t{DescentLog::kMostWalks}) return;
    if (std::ranges::count(log_->minima, at_) == 0) log_->minima.push_back(at_);
    log_->walks.emplace_back().path.extend_to(from);
  }

  void wander(Motion& motion) {
    if (motion.along == motion.leg.steps()) {
      if (motion.legs_left-- == 0) return motion_.reset();
      const int reach = motion.reach;
      const Offset span{random_.between(-reach, reach), random_.between(-reach, reach)};
      motion.leg = Staircase(at_, at_ + span);
      motion.along = 0;
      if (span == Offset{}) return;
    }
    const Cell next = motion.leg.at(++motion.along);
    if (!steps().step(at_, next).finite() || shuns(next)) {
      motion.along = motion.leg.steps();
      return;
    }
    step_to(next);
    if (log_ != nullptr && logged_walk() != nullptr) logged_walk()->path.extend_to(next);
    if (potentials_.total(at_, goal_) < motion.below) motion_.reset();
  }

  Potentials potentials_;
  std::optional<Traps> traps_;
  Trail trail_;
  Minima minima_;
  Random random_;  // Runs on from query to query, so asking again tries other motions.
  Escape escape_;
  std::int64_t give_up_after_;
  DescentLog* log_ = nullptr;

  Cell at_;
  Cell goal_;
  std::optional<Motion> motion_;  // Empty while descending.
  std::int64_t taken_ = 0;
};

}  // namespace

std::unique_ptr<Planner> make_potential_field(const Grid& grid, const PlannerOptions& options) {
  return std::make_unique<PotentialFieldPlanner>(grid, options);
}

}  // namespace veer
