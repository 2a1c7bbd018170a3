// A* with bounded costs (ABC; Logan and Alechina, 1998). Routes are ranked first by the limits that
// they keep, the most important first, and then by cost; the route returned is a best one in that
// order. The problem is NP-hard, so a search with limits gives up after a set number of labels.
// This version estimates from fields of the least cost, the least use and a blend of the two
// from every cell, which are repaired as the map changes.

#include "grid/bounded/bounded_astar.hpp"

#include <algorithm>
#include <string>

#include <veer/core/error.hpp>

#include "grid/base/grid_planner.hpp"
#include "grid/bounded/label_space.hpp"
#include "search/field_work.hpp"
#include "search/work_slice.hpp"

namespace veer {
namespace {

constexpr std::int64_t kLabelsOnAnyMap = 1'000'000;
constexpr std::int64_t kLabelsPerCell = 8;

class BoundedPlanner final : public GridPlanner {
 public:
  BoundedPlanner(const Grid& grid, const PlannerOptions& options)
      : GridPlanner(grid, options,
                    {.exact = options.limits.empty(),
                     .complete = options.limits.empty(),
                     .turns = true,
                     .several_goals = true,
                     .limits = true},
                    KeepRoute::kNever),
        to_goal_(
            grid, [this](Cell from, Cell to) { return steps().step(from, to); }, options.capacity),
        space_(steps(), to_goal_, gauges_, tradeoffs_, options.capacity),
        loop_(options.capacity),
        give_up_after_(options.give_up_after) {
    for (const Limit& limit : options.limits) {
      if (std::ranges::count(options.limits, limit.resource, &Limit::resource) > 1) {
        throw Error("there are two limits on " + std::string(name_of(limit.resource)));
      }
      gauges_.emplace_back(steps(), limit, options.capacity);
      tradeoffs_.emplace_back(steps(), to_goal_, gauges_.back(), options.capacity);
    }
    aimed_at_.reserve(options.capacity + 1);
    set_up();
  }

 private:
  enum class Phase : std::uint8_t { kFields, kLabels, kSolved };

  void reset() override { phase_ = Phase::kFields; }
  void apply(std::span<const Change> changes) override {
    if (std::ranges::any_of(changes, [&](const Change& change) {
          return steps().straight_onto(change.before) != steps().straight_onto(change.after);
        })) {
      phase_ = Phase::kFields;
    }
  }
  // The fields follow the grid by themselves.
  [[nodiscard]] bool search_survives(const Change& /*change*/) const override {
    return phase_ == Phase::kFields;
  }

  void begin(const Request& request) override {
    // The same question resumes, so one that was given up is not worked through again.
    if (phase_ == Phase::kLabels && (request.start != start_ || request.heading != heading_))
      phase_ = Phase::kFields;
    start_ = request.start;
    heading_ = request.heading;
    if (!aimed_at_.empty() && aimed_at_.front() == request.goal &&
        std::ranges::equal(std::span(aimed_at_).subspan(1), request.other_goals)) {
      return;
    }
    phase_ = Phase::kFields;
    aimed_at_.assign(1, request.goal);
    aimed_at_.insert(aimed_at_.end(), request.other_goals.begin(), request.other_goals.end());
    to_goal_.set_goals(aimed_at_);
    for (Gauge& gauge : gauges_) gauge.least().set_goals(aimed_at_);
    for (Tradeoff& tradeoff : tradeoffs_) tradeoff.forget();
  }

  Outcome resume(Search& search) override {
    const Request& request = search.request();
    if (phase_ == Phase::kSolved) {
      // The rest of a best route is a best route.
      const NodeId here = space_.find_on_route(loop_.goal(), request);
      if (here != kNoNode) return Outcome::found(space_.write_route(here, loop_.goal(), search));
    }
    if (phase_ != Phase::kLabels || used_ != request.used) {
      phase_ = Phase::kFields;
      const Progress progress = update_fields(search);
      if (progress == Progress::kOverflowed) aimed_at_.clear();
      if (progress != Progress::kFound) return outcome_without_route(progress);
      space_.start(request, loop_.restart());
      used_ = request.used;
      labels_left_ = most_labels();
      phase_ = Phase::kLabels;
    }
    return search_labels(search);
  }

  Progress update_fields(Search& search) {
    Progress progress = update_within_budget(to_goal_, search);
    for (Gauge& gauge : gauges_) {
      if (progress == Progress::kFound) progress = update_within_budget(gauge.least(), search);
    }
    if (progress == Progress::kFound && !to_goal_.at(search.request().start).finite())
      return Progress::kExhausted;
    for (Tradeoff& tradeoff : tradeoffs_) {
      if (progress == Progress::kFound)
        progress = tradeoff.prepare(search.request(), aimed_at_, search);
    }
    return progress;
  }

  Outcome search_labels(Search& search) {
    const WorkSlice slice(search, labels_left_);
    const Progress progress = loop_.run(space_, search);
    labels_left_ -= slice.spent();
    if (progress == Progress::kPaused) {
      return labels_left_ > 0 ? Outcome::paused() : Outcome::gave_up(Reason::kExhausted);
    }
    if (progress != Progress::kFound) return Outcome::gave_up(Reason::kCapacity);
    phase_ = Phase::kSolved;
    return Outcome::found(space_.write_route(LabelSpace::kFirstLabel, loop_.goal(), search));
  }

  [[nodiscard]] std::int64_t most_labels() const {
    if (gauges_.empty()) return kNoNode;
    if (give_up_after_ != 0) return std::min<std::int64_t>(give_up_after_, kNoNode);
    return std::max(kLabelsOnAnyMap, kLabelsPerCell * std::ssize(grid().cells()));
  }

  CostToGoal to_goal_;
  std::deque<Gauge> gauges_;  // By rank. They cannot move.
  std::deque<Tradeoff> tradeoffs_;
  LabelSpace space_;
  BestFirst<NodeId, HeapQueue> loop_;
  std::int64_t give_up_after_;
  std::vector<Cell> aimed_at_;
  Phase phase_ = Phase::kFields;
  Cell start_;
  std::optional<Offset> heading_;
  Usage used_;
  std::int64_t labels_left_ = 0;
};

}  // namespace

std::unique_ptr<Planner> make_bounded_astar(const Grid& grid, const PlannerOptions& options) {
  return std::make_unique<BoundedPlanner>(grid, options);
}

}  // namespace veer
