#include "grid/base/grid_planner.hpp"

#include <algorithm>

#include "search/work_slice.hpp"

namespace veer {
namespace {

constexpr std::size_t kChangesPerBatch = 256;
// What one unit of work, about an expansion, buys of each other job.
constexpr std::int64_t kChangesPerUnit = 2;
constexpr std::int64_t kRebuiltCellsPerUnit = 32;
constexpr std::int64_t kFloodedCellsPerUnit = 4;
// A search that has run this long stops, each time its work doubles, to give a share of it to a
// probe for a wall around either end. A goal in a small pocket is then answered early.
constexpr std::int64_t kWorkBeforeProbing = 4096;
constexpr std::int64_t kSearchWorkPerProbeWork = 32;

}  // namespace

GridPlanner::GridPlanner(const Grid& grid, const PlannerOptions& options, const Traits& traits,
                         KeepRoute keep)
    : Planner(grid, options, traits),
      cursor_(grid),
      route_(steps(), keep, options.capacity),
      components_(steps()),
      sealed_(steps()),
      capacity_(options.capacity) {
  goals_.reserve(traits.several_goals ? std::max<std::size_t>(options.capacity, 1) : 1);
}

void GridPlanner::set_up() {
  reset();
  for (int row = 0; row < grid().height(); row += kBandRows) {
    read_rows(row, std::min(row + kBandRows, grid().height()));
  }
}

Outcome GridPlanner::answer(Search& search) {
  const Request& request = search.request();
  note_query(request);
  if (!catch_up(search)) return Outcome::paused();
  if (route_.holds()) {
    search.path() = route_.path();
    finish(search);
    return Outcome::found(route_.cost());
  }
  if (known_walled_off(request)) return Outcome::walled_off();

  const Outcome outcome = search_and_probe(search);
  if (outcome.status != Status::kFound) return outcome;
  if (capacity_ != 0 && search.path().corners().size() > capacity_) {
    return Outcome::gave_up(Reason::kCapacity);
  }
  route_.keep(search.path(), outcome.cost, request.heading, !request.other_goals.empty());
  finish(search);
  return outcome;
}

void GridPlanner::note_query(const Request& request) {
  if (goals_.empty() || goals_.front() != request.goal ||
      !std::ranges::equal(std::span(goals_).subspan(1), request.other_goals)) {
    route_.drop();
    stage_ = Stage::kIdle;
    goals_.assign(1, request.goal);
    goals_.insert(goals_.end(), request.other_goals.begin(), request.other_goals.end());
  }
  if (start_ != request.start) stage_ = Stage::kIdle;
  if (heading_ != request.heading && steps().model().turn_penalty > 0) stage_ = Stage::kIdle;
  start_ = request.start;
  heading_ = request.heading;
  if (cursor_.must_rebuild()) route_.drop();
  if (route_.holds()) route_.advance_to(start_, heading_);
}

bool GridPlanner::catch_up(Search& search) {
  if (cursor_.must_rebuild()) {
    stage_ = Stage::kIdle;
    sealed_.release();
    components_.reset();
    reset();
    cursor_.skip_all();
    next_row_ = 0;
  }
  if (next_row_ && !rebuild(search)) return false;
  if (stage_ != Stage::kSearching && !sealed_.empty()) apply(sealed_.release());
  while (!cursor_.caught_up()) {
    if (!search.may_work()) return false;
    const std::span<const Change> changes = cursor_.next_batch(kChangesPerBatch);
    absorb(changes);
    search.count_work(std::ssize(changes) / kChangesPerUnit);
  }
  return true;
}

bool GridPlanner::rebuild(Search& search) {
  for (int& row = *next_row_; row < grid().height(); row += kBandRows) {
    if (!search.may_work()) return false;
    read_rows(row, std::min(row + kBandRows, grid().height()));
    search.count_work(kBandRows * grid().width() / kRebuiltCellsPerUnit);
  }
  next_row_.reset();
  return true;
}

void GridPlanner::absorb(std::span<const Change> changes) {
  if (route_.holds()) route_.apply(changes);
  components_.apply(changes);
  for (; stage_ == Stage::kSearching && !changes.empty(); changes = changes.subspan(1)) {
    absorb_while_searching(changes.front());
  }
  const auto opens = [&](const Change& change) {
    return !steps().straight_onto(change.before).finite() &&
           steps().straight_onto(change.after).finite();
  };
  if (stage_ == Stage::kWalledOff && std::ranges::any_of(changes, opens)) stage_ = Stage::kIdle;
  if (!changes.empty()) apply(changes);
}

void GridPlanner::absorb_while_searching(const Change& change) {
  const Cost before = steps().straight_onto(change.before);
  // A cell that opens may let the search into a pocket.
  const bool may_unseal = !sealed_.empty() && (!before.finite() || sealed_.holds(change.cell));
  if (may_unseal || (before != steps().straight_onto(change.after) && !search_survives(change))) {
    if (sealed_.hold(change, start_, goals_)) return;
    stage_ = Stage::kIdle;
    if (!sealed_.empty()) apply(sealed_.release());
  }
  apply({&change, 1});
}

bool GridPlanner::known_walled_off(const Request& request) const {
  return stage_ == Stage::kWalledOff || std::ranges::all_of(goals_, [&](Cell goal) {
           return !steps().open(goal) || components_.separated(request.start, goal);
         });
}

Outcome GridPlanner::search_and_probe(Search& search) {
  if (stage_ != Stage::kSearching) {
    begin(search.request());
    search_work_ = 0;
    probe_work_ = 0;
    next_probe_at_ = kWorkBeforeProbing;
  }
  // Until it is known to have paused cleanly, the search is not one to resume.
  stage_ = Stage::kIdle;
  for (;;) {
    const Outcome outcome = [&] {
      const WorkSlice slice(search, next_probe_at_ - search_work_);
      const Outcome so_far = resume(search);
      search_work_ += slice.spent();
      return so_far;
    }();
    if (outcome.status == Status::kNoPath) {
      probe(search);
      stage_ = Stage::kWalledOff;
    }
    if (outcome.status != Status::kPending) return outcome;
    if (search_work_ >= next_probe_at_) {
      next_probe_at_ = 2 * search_work_;
      const WorkSlice slice(search, search_work_ / kSearchWorkPerProbeWork - probe_work_);
      probe(search);
      if (known_walled_off(search.request())) return Outcome::walled_off();
    }
    if (!search.may_work()) {
      stage_ = Stage::kSearching;
      return outcome;
    }
  }
}

void GridPlanner::probe(Search& search) {
  if (!steps().open(goals_.front()) || components_.separated(start_, goals_.front())) return;
  if (probe_work_ == 0) components_.begin_probe(goals_.front(), start_);
  probe_work_ = std::max<std::int64_t>(probe_work_, 1);
  while (components_.probing() && search.may_work()) {
    const std::int64_t work = 1 + components_.advance_probe() / kFloodedCellsPerUnit;
    search.count_work(work);
    probe_work_ += work;
  }
}

}  // namespace veer
