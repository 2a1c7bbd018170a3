// Holds every planner to its traits. To check one: conformance_test --gtest_filter='*/jps'.

#include <iostream>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include <veer/conformance/check.hpp>

#include "tests/support/every_planner.hpp"

namespace veer::testing {
namespace {

void expect_conformance(const std::string& planner, conformance::CheckOptions options) {
  const bool complete = every_planner().find(planner).traits.complete;
  // On maps this small, a method that has not arrived by then is going round in circles.
  if (!complete) options.planner.give_up_after = 2000;
  const conformance::Report report = conformance::check(every_planner(), planner, options);
  ASSERT_TRUE(report.passed()) << report.fault();
  EXPECT_GE(report.edits(), options.edits);
  EXPECT_GE(report.answers(), options.edits / 4);
  EXPECT_GE(report.success_rate(), complete ? 1.0 : 0.75);
  std::cout << planner << ": " << report.edits() << " edits, " << report.answers()
            << " answers, success rate " << report.success_rate() << '\n';
}

class Conformance : public ::testing::TestWithParam<std::string> {};

TEST_P(Conformance, KeepsItsClaims) { expect_conformance(GetParam(), {}); }

INSTANTIATE_TEST_SUITE_P(Planners, Conformance, ::testing::ValuesIn(every_planner_name()),
                         named_after_planner);

struct Variant {
  std::string name;
  std::string planner;
  PlannerOptions options;

  friend std::ostream& operator<<(std::ostream& out, const Variant& variant) {
    return out << variant.name;
  }
};

std::vector<Variant> variants() {
  return {
      {"astar_zero", "astar", {.heuristic = Heuristic::kZero}},
      {"astar_euclidean", "astar", {.heuristic = Heuristic::kEuclidean}},
      {"astar_octile", "astar", {.heuristic = Heuristic::kOctile}},
      {"astar_manhattan", "astar", {.heuristic = Heuristic::kManhattan}},
      {"astar_chebyshev", "astar", {.heuristic = Heuristic::kChebyshev}},
      {"astar_half_weight", "astar", {.heuristic_weight = 0.5}},
      {"astar_double_weight", "astar", {.heuristic_weight = 2}},
      {"astar_cross", "astar", {.tie_break = TieBreak::kCross}},
      {"astar_lifo", "astar", {.tie_break = TieBreak::kLifo}},
      {"astar_heap", "astar", {.queue = QueueKind::kHeap}},
      {"astar_heap_cross", "astar", {.tie_break = TieBreak::kCross, .queue = QueueKind::kHeap}},
      {"astar_heap_lifo", "astar", {.tie_break = TieBreak::kLifo, .queue = QueueKind::kHeap}},
      {"astar_heap_weighted", "astar", {.heuristic_weight = 1.5, .queue = QueueKind::kHeap}},
      {"dijkstra_heap", "dijkstra", {.queue = QueueKind::kHeap}},
  };
}

class OptionConformance : public ::testing::TestWithParam<Variant> {};

TEST_P(OptionConformance, KeepsItsClaims) {
  expect_conformance(GetParam().planner,
                     {.planner = GetParam().options, .seed = 2, .edits = 15'000});
}

INSTANTIATE_TEST_SUITE_P(Variants, OptionConformance, ::testing::ValuesIn(variants()),
                         ::testing::PrintToStringParamName());

}  // namespace
}  // namespace veer::testing
