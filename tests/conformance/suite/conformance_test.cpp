// Holds every planner to its traits. To check one: conformance_test --gtest_filter='*/jps'.

#include <iostream>
#include <string>

#include <gtest/gtest.h>

#include <veer/conformance/check.hpp>

#include "tests/conformance/variants.hpp"
#include "tests/support/every_planner.hpp"

namespace veer::testing {
namespace {

void expect_conformance(const std::string& planner, conformance::CheckOptions options) {
  const bool complete = every_planner().find(planner).traits.complete;
  if (!complete) options.planner.give_up_after = kPatienceOnSmallMaps;
  options.progress = true;
  const conformance::Report report = conformance::check(every_planner(), planner, options);
  ASSERT_TRUE(report.passed()) << report.fault();
  EXPECT_GE(report.edits(), options.edits);
  EXPECT_GE(report.answers(), options.edits / 4);
  EXPECT_GE(report.success_rate(), complete ? 1.0 : 0.75);
  std::cout << ::testing::UnitTest::GetInstance()->current_test_info()->name() << ": "
            << report.edits() << " edits, " << report.answers() << " answers, success rate "
            << report.success_rate() << '\n';
}

class Conformance : public ::testing::TestWithParam<std::string> {};

TEST_P(Conformance, KeepsItsClaims) { expect_conformance(GetParam(), {}); }

INSTANTIATE_TEST_SUITE_P(Planners, Conformance, ::testing::ValuesIn(every_planner_name()),
                         named_after_planner);

class OptionConformance : public ::testing::TestWithParam<Variant> {};

TEST_P(OptionConformance, KeepsItsClaims) {
  expect_conformance(GetParam().planner,
                     {.planner = GetParam().options, .seed = 2, .edits = 15'000});
}

INSTANTIATE_TEST_SUITE_P(Variants, OptionConformance, ::testing::ValuesIn(variants()),
                         ::testing::PrintToStringParamName());

}  // namespace
}  // namespace veer::testing
