// Long carts, cars and omnidirectional bases, in the places that need their headings planned.
// `./dev manoeuvres` runs such scenarios for twenty seeds each.

#include <gtest/gtest.h>

#include "tests/support/errors.hpp"
#include "tests/support/robot_runs.hpp"

namespace veer::testing {
namespace {

struct Manoeuvred {
  std::string verdict;
  double reversed = 0;  // Metres.
  double slid = 0;
};

Manoeuvred manoeuvre(const std::string& file, std::vector<std::string> settings) {
  settings.emplace_back("agent.sensor.beams=240");
  const Scenario scenario = load_scenario(file, parse_overrides(settings));
  const double period = scenario.robots()[0].navigator.period;
  Manoeuvred done;
  done.verdict = verdict_of(run_watched(scenario, [&](const Tick& tick) {
    done.reversed += std::max(0.0, -tick.robot->velocity.linear) * period;
    done.slid += std::abs(tick.robot->lateral_velocity) * period;
  }));
  return done;
}

TEST(Bodies, ACartTakesABendAndBacksIntoABay) {
  const Manoeuvred done = manoeuvre("examples/cart.yaml", {});
  EXPECT_EQ(done.verdict, "reached");
  EXPECT_GT(done.reversed, 0.8);
}

TEST(Bodies, ACarParksInASlot) {
  const Manoeuvred done = manoeuvre("examples/parking.yaml", {});
  EXPECT_EQ(done.verdict, "reached");
  EXPECT_GT(done.reversed, 0.8);
}

TEST(Bodies, AnOmniBaseSlidesIntoABay) {
  const Manoeuvred done = manoeuvre("examples/omni.yaml", {});
  EXPECT_EQ(done.verdict, "reached");
  EXPECT_GT(done.slid, 0.8);
}

TEST(Bodies, ACarReachesGoalsBesideAndBehindIt) {
  for (const char* const goal : {"[4, 5, 0]", "[2.5, 4, 3.14]", "[4, 4.5]"}) {
    EXPECT_EQ(manoeuvre("tests/manoeuvres/yard.yaml", {std::string("agent.goal=") + goal}).verdict,
              "reached")
        << goal;
  }
}

TEST(Bodies, ACarThatCannotSeeBehindItGoesRound) {
  EXPECT_GT(manoeuvre("tests/manoeuvres/yard.yaml", {"agent.goal=[2, 4, 0]"}).reversed, 1.8);
  const Manoeuvred blind =
      manoeuvre("tests/manoeuvres/yard.yaml", {"agent.goal=[2, 4, 0]", "agent.sensor.degrees=270"});
  EXPECT_EQ(blind.verdict, "reached");
  EXPECT_LT(blind.reversed, 1.5);
}

TEST(Bodies, SettingsOfAnotherBaseAreRefused) {
  const auto refusal = [](const std::string& setting) {
    return error_of([&] { load_scenario("examples/omni.yaml", parse_overrides({setting})); });
  };
  EXPECT_NE(refusal("agent.limits.turning_radius=1").find("agent.model is 'car'"),
            std::string::npos);
  EXPECT_NE(refusal("agent.body.plant=mujoco").find("only a differential"), std::string::npos);
}

}  // namespace
}  // namespace veer::testing
