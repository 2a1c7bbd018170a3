// Bug2 (Lumelsky and Stepanov, 1987): keep to the line from start to goal, and at a wall follow it
// until the line is met again nearer the goal. Going right round a wall without meeting the line
// proves that there is no route. It looks at walls only, so it takes no prices.
//
// Unlike the paper's, it follows each wall both ways in turn and keeps the side that arrives
// first, and loops are cut from the route.

#include <array>

#include "grid/base/grid_planner.hpp"
#include "grid/reactive/reactive.hpp"
#include "grid/reactive/staircase.hpp"
#include "grid/reactive/trail.hpp"

namespace veer {
namespace {

// Walks with one hand on a wall.
struct WallFollower {
  Cell at;
  Offset hand;            // Points at the wall.
  int side = 1;           // 1 or -1, for the two hands.
  bool rounding = false;  // Half-way round an outer corner.

  // Makes one straight step, or turns on the spot at an inner corner.
  void advance(const StepCosts& steps) {
    const Offset ahead{-hand.dy * side, hand.dx * side};
    if (rounding) {
      at = at + hand;
      hand = ahead * -1;
      rounding = false;
    } else if (steps.open(at + ahead)) {
      at = at + ahead;
      rounding = steps.open(at + hand);
    } else {
      hand = ahead;
    }
  }

  friend bool operator==(const WallFollower&, const WallFollower&) = default;
};

class BugPlanner final : public GridPlanner {
 public:
  BugPlanner(const Grid& grid, const PlannerOptions& options)
      : GridPlanner(grid, options,
                    {.complete = options.give_up_after == 0,
                     .graded = false,
                     .terrain = false,
                     .altitude = false},
                    KeepRoute::kWhileLegal),
        trail_(steps(), options.capacity),
        give_up_after_(options.give_up_after) {
    set_up();
    trail_.touch();
  }

 private:
  void reset() override { trail_.reset(); }

  [[nodiscard]] bool search_survives(const Change& change) const override {
    return taken_ == 0 || !trail_.passes(change.cell);
  }

  void begin(const Request& request) override {
    trail_.restart(request.start);
    line_ = Staircase(request.start, request.goal);
    along_ = 0;
    following_ = false;
    taken_ = 0;
  }

  Outcome resume(Search& search) override {
    if (!trail_.ready(search)) return Outcome::paused();
    for (; along_ < line_.steps(); ++taken_) {
      if (give_up_after_ != 0 && taken_ >= give_up_after_) {
        return Outcome::gave_up(Reason::kExhausted);
      }
      if (!search.may_work()) return Outcome::paused();
      if (!following_) {
        head_for_goal(search);
      } else if (!follow_wall(followers_[taken_ % 2], search)) {
        return Outcome::walled_off();
      }
    }
    return trail_.route_to(search.request().goal, search);
  }

  void head_for_goal(Search& search) {
    const Cell here = line_.at(along_);
    const Cell next = line_.at(along_ + 1);
    search.count_expansion(here);
    if (steps().open(next)) {
      trail_.add(next);
      ++along_;
    } else {
      followers_ = {{{here, next - here, 1}, {here, next - here, -1}}};
      following_ = true;
    }
  }

  // False once the follower is back where it hit the wall.
  bool follow_wall(WallFollower& follower, Search& search) {
    search.count_expansion(follower.at);
    follower.advance(steps());
    trail_.add(follower.at);
    if (const int met = line_.index_of(follower.at); met > along_) {
      along_ = met;
      following_ = false;
      return true;
    }
    const Cell hit = line_.at(along_);
    return follower != WallFollower{hit, line_.at(along_ + 1) - hit, follower.side};
  }

  Trail trail_;
  std::int64_t give_up_after_;
  Staircase line_;
  int along_ = 0;  // The furthest cell of the line that has been reached.
  bool following_ = false;
  std::array<WallFollower, 2> followers_;
  std::int64_t taken_ = 0;
};

}  // namespace

std::unique_ptr<Planner> make_bug(const Grid& grid, const PlannerOptions& options) {
  return std::make_unique<BugPlanner>(grid, options);
}

}  // namespace veer
