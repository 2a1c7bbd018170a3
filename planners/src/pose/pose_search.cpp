#include "pose/pose_search.hpp"

#include <utility>

#include "core/option_checks.hpp"
#include "planners/search/standalone_search.hpp"
#include "search/work_slice.hpp"
#include "vehicle/checked_limits.hpp"

namespace veer {
namespace {

using lattice::Ends;

// These three are in cells.
constexpr double kLargestBody = 240;
constexpr double kLargestTurningRadius = 400;
constexpr double kLargestTolerance = 100;

const PoseOptions& checked_for(const Grid& grid, const PoseOptions& options) {
  const double cell = grid.frame().resolution();
  check_drive_limits(options.limits);
  require_not_negative("margin", options.margin);
  require_not_negative("cushion", options.cushion);
  require_option(options.gear_change >= 0 && options.gear_change <= 1e6 * cell, "gear_change",
                 "from 0 to a million cells");
  require_option(options.reverse_weight >= 1 && options.reverse_weight <= 1000, "reverse_weight",
                 "from 1 to 1000");
  require_option(options.capacity > 0 && options.capacity <= std::size_t{1} << 28, "capacity",
                 "from 1 to 2^28");
  require_option(options.costs.moves == Moves::kEight && options.costs.turn_penalty == 0,
                 "costs.moves and costs.turn_penalty", "'eight' and 0 to plan poses");
  require_option(options.footprint.circumscribed_radius() + options.margin + options.cushion <=
                     kLargestBody * cell,
                 "the footprint's radius, with its margin,",
                 "at most 240 cells; use a coarser map");
  require_option(options.limits.base != Base::kCar ||
                     options.limits.turning_radius <= kLargestTurningRadius * cell,
                 "limits.turning_radius", "at most 400 cells; use a coarser map");
  return options;
}

// Room for the cells of the widest goal, and for the edge of a tree that covers the grid.
std::size_t capacity_of_tree(const Grid& grid, const lattice::Steering& steering) {
  const double side = 2 * (kLargestTolerance + lattice::Shuffles::reach(steering)) + 8;
  const std::size_t cells = grid.cells().size();
  return std::max(4 * std::min(cells, static_cast<std::size_t>(side * side)), cells / 32) + 1024;
}

}  // namespace

Trajectory& PosePlanAccess::assign(PosePlan& plan, const Verdict& verdict) {
  plan.status_ = verdict.status;
  plan.reason_ = verdict.reason;
  plan.cost_ = verdict.cost;
  plan.bound_ = verdict.bound;
  plan.improvable_ = verdict.improvable;
  plan.expansions_ = verdict.expansions;
  plan.trajectory_.clear();
  return plan.trajectory_;
}

PoseSearch::PoseSearch(const Grid& grid, const PoseOptions& options, bool walled_in)
    : grid_(&grid),
      resolution_(grid.frame().resolution()),
      cells_(grid.cells().size()),
      lattice_(grid, checked_for(grid, options), walled_in),
      ends_(lattice_),
      cursor_(lattice_.ground().origins()),
      to_goal_(lattice_.steps(), capacity_of_tree(grid, lattice_.steering())),
      to_route_(lattice_.steps(), std::size_t{1} << 13),
      search_(lattice_, ends_, watched_, options.capacity) {
  watched_.reset(grid.bounds(), lattice_.reach());
  route_.hops.reserve(options.capacity);
  spare_.hops.reserve(options.capacity);
}

Axes PoseSearch::cell_axes() const {
  const Frame& frame = grid_->frame();
  const Point first = frame.centre_of({0, 0});
  return Axes({first.x, first.y, frame.origin().yaw}, frame.resolution());
}

Ends::Query PoseSearch::query_of(const PoseRequest& request, const PoseExtras& extras) const {
  const Frame& frame = grid_->frame();
  const Point start = cell_axes().to_local(request.start.position());
  Ends::Query query{.start = {start.x, start.y, wrapped(request.start.yaw - frame.origin().yaw)},
                    .target = {cell_axes().to_local(request.goal.position()),
                               wrapped(request.goal.yaw - frame.origin().yaw),
                               std::min(request.tolerance / frame.resolution(), kLargestTolerance),
                               request.heading_tolerance},
                    .sight = extras.sight,
                    .may_touch = extras.may_touch};
  if (request.heading_tolerance >= std::numbers::pi) query.target.heading.reset();
  return query;
}

Status PoseSearch::plan(const PoseRequest& request, PosePlan& plan, const PoseExtras& extras) {
  const auto is_inside = [&](Pose pose) {
    return grid_->contains(grid_->frame().cell_at(pose.position()));
  };
  StandaloneSearch call(request.budget, request.stop);
  Outcome outcome;
  if (!is_inside(request.start) || !is_inside(request.goal)) {
    outcome = {Status::kInvalid, Reason::kOutsideMap};
  } else if (!is_finite(request.start) || !is_finite(request.goal)) {
    outcome = {Status::kInvalid, Reason::kBadHeading};
  } else if (!(request.tolerance >= 0 && request.heading_tolerance >= 0)) {
    outcome = {Status::kInvalid, Reason::kUnsupported};
  } else if (!request.stop.stop_requested()) {
    outcome = answer(query_of(request, extras), extras.holds_map, call.search());
  }
  if (outcome.status == Status::kPending && request.stop.stop_requested()) {
    outcome = {Status::kCancelled, Reason::kStopRequested};
  }
  PosePlanAccess::Verdict verdict{outcome.status, outcome.reason};
  verdict.expansions = call.expansions();
  if (outcome.status == Status::kFound) {
    verdict.cost = outcome.cost.cells() * grid_->frame().resolution();
    verdict.bound = outcome.cost <= least_cost_ ? 1 : outcome.cost.cells() / least_cost_.cells();
    verdict.improvable = stage_ != Stage::kOver && verdict.bound > 1;
  }
  Trajectory& trajectory = PosePlanAccess::assign(plan, verdict);
  if (plan.found()) {
    trajectory.extend_to(request.start, Gear::kForward);
    route_.draw(lattice_, ends_.query().start, cell_axes(), trajectory);
  }
  return plan.status();
}

Outcome PoseSearch::answer(const Ends::Query& query, bool holds_map, Search& search) {
  if (query != ends_.query()) stage_ = Stage::kNew;
  const bool is_under_way = stage_ != Stage::kNew && stage_ != Stage::kOver;
  const bool is_held =
      holds_map && is_under_way && lattice_.ground().origins().frame() == grid_->frame();
  if (!is_held || !has_caught_up_) has_caught_up_ = catch_up(search);
  if (!has_caught_up_) return Outcome::paused();
  if (stage_ == Stage::kNew) begin(query);
  if (to_goal_.is_aimed() && to_goal_.has_fallen()) {
    least_cost_ = {};
    if (!to_goal_.settle(search))
      return has_route_ ? Outcome::found(route_.cost()) : Outcome::paused();
    if (stage_ == Stage::kOver && is_proved_) stage_ = Stage::kSearching;
    if (stage_ == Stage::kSearching) search_.doubt();
  }
  if (stage_ != Stage::kMending || !mend(search)) improve(search);
  if (has_route_) return Outcome::found(route_.cost());
  return stage_ == Stage::kOver ? ending_ : Outcome::paused();
}

bool PoseSearch::catch_up(Search& search) {
  const auto on_change = [&](Cell cell) {
    if (stage_ != Stage::kNew && (watched_.is_watched(cell) || ends_.is_near_an_end(cell))) {
      stage_ = Stage::kNew;
    }
  };
  const auto on_rebuild = [&] {
    stage_ = Stage::kNew;
    route_.hops.clear();
    watched_.reset(grid_->bounds(), lattice_.reach());
  };
  if (!lattice_.ground().catch_up(search, on_change, on_rebuild)) return false;
  if (cursor_.must_rebuild()) {
    cursor_.skip_all();
    to_goal_.reset();
    to_route_.reset();
    stage_ = Stage::kNew;
  }
  while (!cursor_.caught_up()) {
    constexpr std::size_t kChangesAtOnce = 256;
    if (!search.may_work()) return false;
    const std::span<const Change> changes = cursor_.next_batch(kChangesAtOnce);
    to_goal_.apply(changes);
    search.count_work(static_cast<std::int64_t>(changes.size() / 16));
  }
  return true;
}

void PoseSearch::begin(const Ends::Query& query) {
  if (query.target != ends_.query().target) {
    route_.hops.clear();
    is_aimed_ = false;
  }
  has_route_ = false;
  least_cost_ = {};
  watched_.clear();
  if (const Reason reason = ends_.assign(query, cell_axes()); reason != Reason::kNone) {
    return end({Status::kNoPath, reason}, false);
  }
  if (!std::exchange(is_aimed_, true) || !to_goal_.is_aimed()) {
    to_goal_.aim(start_cell(), query.target.position, ends_.goal_radius());
  }
  if (!begin_mending()) begin_searching();
}

// It aims for the old route some way past where that is cut or was left, and rejoins where it can.
bool PoseSearch::begin_mending() {
  const std::vector<lattice::LatticeRoute::Hop>& hops = route_.hops;
  const auto distance_to = [&](std::size_t hop, Point point) {
    return norm(lattice::centre_of(hops[hop].state.cell) - point);
  };
  const auto first_beyond = [&](std::size_t hop, double distance) {
    const Point from = lattice::centre_of(hops[hop].state.cell);
    while (hop + 1 < hops.size() && distance_to(hop, from) < distance) ++hop;
    return hop;
  };
  first_join_ = route_.price(lattice_, ends_);
  if (first_join_ == hops.size()) return false;
  const Point start = ends_.query().start.position();
  std::size_t nearest = first_join_;
  for (std::size_t hop = nearest; hop < hops.size(); ++hop) {
    if (distance_to(hop, start) < distance_to(nearest, start)) nearest = hop;
  }
  const std::size_t aim = first_beyond(nearest, lattice_.reach());
  const std::size_t last = first_beyond(aim, 2 * lattice_.reach());
  to_route_.aim(start_cell(), lattice::centre_of(hops[aim].state.cell), 1);
  search_.begin_rejoining(to_route_, std::span(hops).subspan(first_join_, last + 1 - first_join_));
  stage_ = Stage::kMending;
  searched_ = 0;
  return true;
}

// Returns false if a search from scratch must take over.
bool PoseSearch::mend(Search& search) {
  constexpr std::int64_t kLeastAllowance = 20'000;
  constexpr double kDearestMending = 2;  // In times the least that any route may cost.
  const std::int64_t allowance = std::max(kLeastAllowance, to_goal_.work());
  const WorkSlice slice(search, allowance - searched_);
  const Progress progress = search_.run(search);
  searched_ += slice.spent();
  if (progress == Progress::kPaused && searched_ < allowance) return true;
  if (progress == Progress::kFound) {
    adopt();
    least_cost_ = least_cost_by_entries();
    stage_ = Stage::kMended;
    const double spare = 4.0 * lattice_.reach();
    if (has_route_ && route_.cost().cells() <= kDearestMending * least_cost_.cells() + spare) {
      return true;
    }
  }
  begin_searching();
  return false;
}

Cost PoseSearch::least_cost_by_entries() {
  Cost least = ends_.direct().cost;
  for (const Ends::Entry& entry : ends_.entries()) {
    least = std::min(least, entry.least + to_goal_.at(entry.state.cell).least);
  }
  return least;
}

void PoseSearch::begin_searching() {
  search_.begin(to_goal_, has_route_ ? route_.cost() : Cost::infinite());
  stage_ = Stage::kSearching;
  searched_ = 0;
}

// Estimates do not learn of rises, so a search that has cost as much as new ones gets new ones.
void PoseSearch::improve(Search& search) {
  constexpr std::int64_t kWorkBetweenLooks = 1024;
  if (stage_ == Stage::kMended) begin_searching();
  if (stage_ != Stage::kSearching) return;
  Progress progress = Progress::kPaused;
  while (progress == Progress::kPaused && search.may_work()) {
    if (to_goal_.is_stale() && searched_ > to_goal_.work()) {
      to_goal_.replant(start_cell());
      searched_ = 0;
    }
    const WorkSlice slice(search, kWorkBetweenLooks);
    const std::int64_t estimating = to_goal_.work();
    progress = to_goal_.is_aimed() ? search_.run(search) : Progress::kOverflowed;
    searched_ += slice.spent() - (to_goal_.work() - estimating);
  }
  if (search_.has_news()) adopt();
  if (progress == Progress::kFound) least_cost_ = std::max(least_cost_, search_.least_cost());
  if (progress == Progress::kPaused ||
      (progress == Progress::kFound && least_cost_ < route_.cost())) {
    return;
  }
  end(outcome_without_route(progress), progress != Progress::kOverflowed);
}

void PoseSearch::adopt() {
  if (const std::optional<std::size_t> join = search_.take(spare_)) {
    const std::span rest = std::span(route_.hops).subspan(first_join_ + *join);
    spare_.hops.pop_back();
    if (spare_.hops.size() + rest.size() > spare_.hops.capacity()) return;
    spare_.hops.insert(spare_.hops.end(), rest.begin(), rest.end());
  }
  spare_.price(lattice_, ends_);
  // A route may cost less than the search thought, if its first part was improved meanwhile.
  if (has_route_ && route_.cost() <= spare_.cost()) return;
  std::swap(route_, spare_);
  has_route_ = true;
  for (const lattice::LatticeRoute::Hop& hop : route_.hops) watched_.watch(hop.state.cell);
}

void PoseSearch::end(Outcome outcome, bool is_proved) {
  ending_ = outcome;
  is_proved_ = is_proved;
  stage_ = Stage::kOver;
}

}  // namespace veer
