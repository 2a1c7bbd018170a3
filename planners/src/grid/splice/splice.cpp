// Path splicing: follow the last route, and where it is blocked search only for a detour that
// leaves it a little before and rejoins it a little after. The first route is a cheapest one;
// mended ones are legal but may not be. A new goal, a start far from the route or a detour that is
// hard to find gets a search from scratch, which makes the method complete.

#include "grid/splice/splice.hpp"

#include <optional>

#include "grid/base/grid_planner.hpp"
#include "grid/base/path_cursor.hpp"
#include "grid/best_first/leg_search.hpp"
#include "grid/reactive/trail.hpp"
#include "search/work_slice.hpp"

namespace veer {
namespace {

class SplicePlanner final : public GridPlanner {
 public:
  SplicePlanner(const Grid& grid, const PlannerOptions& options)
      : GridPlanner(grid, options, {.complete = true, .incremental = true}, KeepRoute::kWhileLegal),
        legs_(steps(), options.capacity),
        trail_(steps(), options.capacity) {
    set_up();
    legs_.touch();
    trail_.touch();
  }

 private:
  // How many steps of the old route a detour replaces on each side of a block.
  static constexpr int kMargin = 8;
  static constexpr std::int64_t kMostDetourWork = 4096;

  enum class Job : std::uint8_t { kJoining, kFollowing, kDetouring, kSearchingAfresh };

  void reset() override {
    legs_.reset();
    trail_.reset();
  }
  void read_rows(int first_row, int end_row) override { legs_.read_rows(first_row, end_row); }
  void apply(std::span<const Change> changes) override { legs_.apply(changes); }

  void begin(const Request& request) override {
    if (last_route().empty() || last_route().end() != request.goal) return search_afresh(request);
    trail_.restart(request.start);
    job_ = Job::kJoining;
  }

  Outcome resume(Search& search) override {
    if (!trail_.ready(search)) return Outcome::paused();
    while (job_ != Job::kSearchingAfresh) {
      if (!search.may_work()) return Outcome::paused();
      if (job_ == Job::kJoining) {
        join(search);
      } else if (job_ == Job::kDetouring) {
        detour(search);
      } else if (on_route_.at_end()) {
        return trail_.route_to(on_route_.cell(), search);
      } else {
        follow(search);
      }
    }
    const Progress progress = legs_.run(search);
    if (progress != Progress::kFound) return outcome_without_route(progress);
    search.path() = legs_.leg();
    return Outcome::found(steps().along(search.path()));
  }

  void search_afresh(const Request& request) {
    trail_.restart(request.start);
    legs_.begin(request.start, request.goal);
    job_ = Job::kSearchingAfresh;
  }

  // Finds the start on the old route, or else the nearest place to head for.
  void join(Search& search) {
    const Cell start = search.request().start;
    PathCursor place(last_route());
    on_route_ = place;
    while (on_route_.cell() != start && !place.at_end()) {
      place.advance();
      if (steps_in(place.cell() - start) <= steps_in(on_route_.cell() - start)) on_route_ = place;
    }
    search.count_work(std::ssize(last_route().corners()));
    if (on_route_.cell() == start) return follow_from(on_route_);
    if (steps_in(on_route_.cell() - start) > kMargin) return search_afresh(search.request());
    begin_detour(start, on_route_);
  }

  void follow_from(PathCursor place) {
    on_route_ = scout_ = place;
    scout_lead_ = 0;
    job_ = Job::kFollowing;
  }

  [[nodiscard]] bool may_step(const PathCursor& place) const {
    return steps().step(place.cell(), place.next()).finite();
  }

  // A scout goes kMargin steps ahead, so that a detour can leave the route early.
  void follow(Search& search) {
    search.count_work(1);
    if (!scout_.at_end()) {
      if (!may_step(scout_)) return begin_detour(on_route_.cell(), scout_);
      scout_.advance();
      if (++scout_lead_ <= kMargin) return;
    }
    on_route_.advance();
    trail_.add(on_route_.cell());
  }

  // It rejoins once the route beyond `block` has been clear for kMargin steps.
  void begin_detour(Cell from, PathCursor block) {
    on_route_ = block;
    for (int clear = 0; clear < kMargin && !on_route_.at_end(); on_route_.advance()) {
      clear = may_step(on_route_) ? clear + 1 : 0;
    }
    legs_.begin(from, on_route_.cell());
    detour_work_ = 0;
    job_ = Job::kDetouring;
  }

  void detour(Search& search) {
    const WorkSlice slice(search, kMostDetourWork - detour_work_);
    const Progress progress = legs_.run(search);
    detour_work_ += slice.spent();
    if (progress == Progress::kFound) {
      legs_.leg().for_each_cell([&](Cell cell) { trail_.add(cell); });
      follow_from(on_route_);
    } else if (progress != Progress::kPaused || detour_work_ >= kMostDetourWork) {
      search_afresh(search.request());
    }
  }

  LegSearch legs_;
  Trail trail_;  // Cuts out what a detour doubles back along.
  Job job_ = Job::kSearchingAfresh;
  PathCursor on_route_;  // How far the old route has been copied, or where a detour rejoins it.
  PathCursor scout_;
  int scout_lead_ = 0;
  std::int64_t detour_work_ = 0;
};

}  // namespace

std::unique_ptr<Planner> make_splice(const Grid& grid, const PlannerOptions& options) {
  return std::make_unique<SplicePlanner>(grid, options);
}

}  // namespace veer
