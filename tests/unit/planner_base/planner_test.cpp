#include <array>
#include <cmath>
#include <functional>
#include <new>
#include <set>
#include <utility>

#include <gtest/gtest.h>

#include <veer/planners/registry.hpp>

#include "tests/support/drawn_grid.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/printers.hpp"

namespace veer::testing {
namespace {

// Lets a test play the algorithm. Unless told otherwise, it works until it is stopped.
class ScriptedPlanner final : public Planner {
 public:
  ScriptedPlanner(const Grid& grid, const PlannerOptions& options, const Traits& traits = {})
      : Planner(grid, options, traits) {}

  std::function<Outcome(Search&)> script = [](Search& search) {
    while (search.may_work()) search.count_expansion({1, 0});
    return Outcome::paused();
  };

 private:
  Outcome answer(Search& search) override { return script(search); }
};

class PlanCall : public ::testing::Test {
 protected:
  using Answer = std::pair<Status, Reason>;

  Answer answer_to(const Request& request) {
    const Status status = planner_.plan(request, plan_);
    EXPECT_EQ(status, plan_.status());
    return {status, plan_.reason()};
  }

  static Request with_budget(Budget budget) { return {{0, 0}, {3, 0}, budget}; }

  Grid grid_ = drawn_grid({"....@"}, {.resolution = 0.5});
  ScriptedPlanner planner_{grid_, {}, {.several_goals = true}};
  Plan plan_;
};

TEST_F(PlanCall, CellsOutsideTheMapAreInvalid) {
  const Answer outside{Status::kInvalid, Reason::kOutsideMap};
  const std::array<Cell, 1> beyond{{{0, 1}}};
  EXPECT_EQ(answer_to({{-1, 0}, {1, 0}}), outside);
  EXPECT_EQ(answer_to({{0, 0}, {5, 0}}), outside);
  EXPECT_EQ(answer_to({.start = {0, 0}, .goal = {1, 0}, .other_goals = beyond}), outside);
}

TEST_F(PlanCall, BlockedEndsHaveNoPath) {
  EXPECT_EQ(answer_to({{4, 0}, {0, 0}}), Answer(Status::kNoPath, Reason::kStartBlocked));
  EXPECT_EQ(answer_to({{4, 0}, {4, 0}}), Answer(Status::kNoPath, Reason::kStartBlocked));
  EXPECT_EQ(answer_to({{0, 0}, {4, 0}}), Answer(Status::kNoPath, Reason::kGoalBlocked));
}

TEST_F(PlanCall, OneOpenGoalAmongSeveralIsEnough) {
  const std::array<Cell, 1> here{{{0, 0}}};
  const Request request{.start = {0, 0}, .goal = {4, 0}, .other_goals = here};
  EXPECT_EQ(answer_to(request), Answer(Status::kFound, Reason::kNone));
  EXPECT_EQ(ScriptedPlanner(grid_, {}).plan(request, plan_), Status::kInvalid);
  EXPECT_EQ(plan_.reason(), Reason::kUnsupported);
}

TEST_F(PlanCall, AHeadingMustBeAUnitStep) {
  for (const Offset heading : {Offset{0, 0}, Offset{2, 0}, Offset{1, -3}}) {
    EXPECT_EQ(answer_to({.start = {0, 0}, .goal = {1, 0}, .heading = heading}),
              Answer(Status::kInvalid, Reason::kBadHeading));
  }
}

TEST_F(PlanCall, ReportsCostAndLengthInMapUnits) {
  planner_.script = [](Search& search) {
    search.path().extend_to({0, 0});
    search.path().extend_to({3, 0});
    return Outcome::found(kStraightStep * 5);
  };
  ASSERT_EQ(answer_to({{0, 0}, {3, 0}}).first, Status::kFound);
  EXPECT_EQ(plan_.cost(), 2.5);
  EXPECT_EQ(plan_.length(), 1.5);
}

TEST_F(PlanCall, LeavesNoPartOfARouteAfterAFailure) {
  planner_.script = [](Search& search) {
    search.path().extend_to({0, 0});
    search.waypoints().push_back({0, 0});
    search.broken_limits().push_back(Resource::kTime);
    return Outcome::gave_up(Reason::kExhausted);
  };
  EXPECT_EQ(answer_to({{0, 0}, {3, 0}}), Answer(Status::kGaveUp, Reason::kExhausted));
  EXPECT_TRUE(plan_.path().empty());
  EXPECT_TRUE(plan_.waypoints().empty());
  EXPECT_TRUE(plan_.broken_limits().empty());
  EXPECT_EQ(plan_.cost(), HUGE_VAL);
}

TEST_F(PlanCall, GivesUpWhenMemoryRunsOut) {
  planner_.script = [](Search&) -> Outcome { throw std::bad_alloc(); };
  EXPECT_EQ(answer_to({{0, 0}, {3, 0}}), Answer(Status::kGaveUp, Reason::kCapacity));
}

TEST_F(PlanCall, SpendsExactlyItsBudgetOfExpansions) {
  for (const std::int64_t budget : {1, 127, 128, 129, 1000}) {
    EXPECT_EQ(answer_to(with_budget({.expansions = budget})),
              Answer(Status::kPending, Reason::kBudget));
    EXPECT_EQ(plan_.expansions(), budget);
    answer_to(with_budget({.time = std::chrono::hours(1), .expansions = budget}));
    EXPECT_EQ(plan_.expansions(), budget);
  }
}

TEST_F(PlanCall, MakesProgressEvenOnAnEmptyBudget) {
  for (const Budget budget : {Budget{.expansions = 0}, Budget{.expansions = -5},
                              Budget{.time = std::chrono::nanoseconds(0)}}) {
    EXPECT_EQ(answer_to(with_budget(budget)).first, Status::kPending);
    EXPECT_GE(plan_.expansions(), 1);
    EXPECT_LE(plan_.expansions(), 128);
  }
}

TEST_F(PlanCall, OtherWorkUsesTheBudgetButIsNoExpansion) {
  planner_.script = [work_on = planner_.script](Search& search) {
    search.count_work(7);
    return work_on(search);
  };
  std::vector<Cell> expanded;
  Request request = with_budget({.expansions = 10});
  request.expanded = &expanded;
  answer_to(request);
  EXPECT_EQ(plan_.expansions(), 3);
  EXPECT_EQ(expanded, std::vector<Cell>(3, {1, 0}));
}

TEST_F(PlanCall, StopsSoonAfterTheTokenFiresAndAtOnceIfItHas) {
  std::stop_source source;
  planner_.script = [&](Search& search) {
    while (search.may_work()) {
      search.count_expansion();
      if (search.work() == 1000) source.request_stop();
    }
    return Outcome::paused();
  };
  const Request request{.start = {0, 0}, .goal = {3, 0}, .stop = source.get_token()};
  EXPECT_EQ(answer_to(request), Answer(Status::kCancelled, Reason::kStopRequested));
  EXPECT_NEAR(static_cast<double>(plan_.expansions()), 1064, 64);
  EXPECT_EQ(answer_to(request).first, Status::kCancelled);
  EXPECT_EQ(plan_.expansions(), 0);
}

TEST(PlannerConstruction, RefusesWhatItsTraitsDoNotClaim) {
  const Grid grid(2, 2);
  const auto refusal = [&](const PlannerOptions& options) {
    return error_of([&] {
      return ScriptedPlanner(grid, options,
                             {.all_moves = false, .terrain = false, .altitude = false});
    });
  };
  EXPECT_EQ(refusal({}), "no error");
  EXPECT_EQ(refusal({.costs = {.moves = Moves::kFour}}), "it supports only costs.moves: eight");
  EXPECT_EQ(refusal({.costs = {.terrain = {{1, 2.0}}}}), "it does not support costs.terrain");
  EXPECT_EQ(refusal({.costs = {.descent = 1}}), "it does not support costs.climb or costs.descent");
  EXPECT_EQ(refusal({.costs = {.turn_penalty = 1}}), "it does not support costs.turn_penalty");
  EXPECT_EQ(refusal({.heuristic_weight = std::nan("")}), "heuristic_weight must be from 0 to 1000");
  EXPECT_EQ(refusal({.give_up_after = -1}), "give_up_after must not be negative");
}

TEST(Names, EveryStatusAndReasonHasItsOwn) {
  std::set<std::string_view> names;
  for (int i = 0; i <= static_cast<int>(Status::kInvalid); ++i) {
    EXPECT_TRUE(names.insert(name_of(static_cast<Status>(i))).second);
  }
  for (int i = 0; i <= static_cast<int>(Reason::kBadHeading); ++i) {
    EXPECT_TRUE(names.insert(name_of(static_cast<Reason>(i))).second);
  }
  EXPECT_EQ(name_of(Status::kNoPath), "no_path");
  EXPECT_EQ(name_of(Reason::kWalledOff), "walled_off");
  EXPECT_EQ(name_of(Resource::kEnergy), "energy");
}

TEST(Registry, AddsAPlannerToOneCopyOnly) {
  Registry registry = Registry::built_in();
  registry.add<ScriptedPlanner>("mine", "Mine alone");
  const Grid grid(2, 2);
  EXPECT_EQ(&registry.make("mine", grid)->grid(), &grid);
  EXPECT_EQ(registry.entries().back().summary, "Mine alone");
  EXPECT_FALSE(registry.find("mine").traits.exact);
  EXPECT_TRUE(registry.find("astar").traits.exact);
  EXPECT_THROW((void)make_planner("mine", grid), Error);
}

TEST(Registry, RefusesATakenOrEmptyNameAndAFactoryThatMakesNothing) {
  Registry registry = Registry::built_in();
  EXPECT_EQ(error_of([&] { registry.add<ScriptedPlanner>("astar", ""); }),
            "there is already a planner named 'astar'");
  EXPECT_THROW(registry.add<ScriptedPlanner>("", ""), Error);
  EXPECT_THROW(registry.add("none", "", nullptr), Error);
  EXPECT_THROW(registry.add("none", "", [](const Grid&, const PlannerOptions&) { return nullptr; }),
               Error);
}

TEST(Registry, ErrorsNameThePlannerAndTheWayOut) {
  const Grid grid(2, 2);
  EXPECT_EQ(error_of([&] { return make_planner("a_star", grid); }),
            "there is no planner named 'a_star'; did you mean 'astar'?");
  EXPECT_EQ(error_of([&] { return make_planner("astar", grid, {.give_up_after = -1}); }),
            "planner 'astar' refuses: give_up_after must not be negative");
}

}  // namespace
}  // namespace veer::testing
