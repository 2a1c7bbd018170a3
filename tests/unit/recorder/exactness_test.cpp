#include <algorithm>
#include <chrono>

#include <gmock/gmock.h>

#include "recorder/format.hpp"
#include "tests/support/errors.hpp"
#include "tests/unit/recorder/recordings.hpp"

namespace veer::testing {
namespace {

using recording::ReplayStart;

// Over 400 steps, every call that may come between two.
void make_calls(RobotRig& rig, int step) {
  Navigator& navigator = rig.navigator;
  LaserMap& map = navigator.map();
  const auto marked = [&](Point low, Point high, CellCost cost) {
    Grid grid(120, 80, {.resolution = 0.05});
    fill_between(grid, low, high, cost);
    return grid;
  };
  static constexpr std::array<float, 3> kRanges{0.8F, 0.8F, 0.8F};
  switch (step) {
    case 10: return navigator.set_mission(kBusyRound);
    case 25: return map.set_prior(empty_room());
    case 40: return navigator.set_speed_zones(marked({2, 0}, {3, 4}, 150));
    case 55: return map.set_keep_out(marked({3.5, 2}, {3.8, 2.4}, kLethal));
    case 70: return navigator.set_speed_limit(0.7);
    case 85: map.grow({{-7, -3}, {130, 5}}); return;
    case 110: return navigator.set_footprint(Footprint::rectangle(0.6, 0.45));
    case 135:
      map.integrate({.time = rig.robot.time(), .angle_increment = 0.05, .ranges = kRanges},
                    rig.robot.pose());
      return;
    case 160: return map.forget_obstacles();
    case 185: return map.clear_keep_out();
    case 210: return navigator.cancel();
    case 220: return navigator.set_goal({3, 0.5}, 1);
    case 245: return navigator.clear_speed_zones();
    case 270: return navigator.set_footprint(Footprint::disc(0.2));
    case 295: return navigator.set_goal({1, 3});
    case 320: return map.set_prior(marked({2, 1}, {2.2, 2.5}, kLethal));
    case 345: map.grow({{0, 0}, {5, 100}}); return;
    default: return;
  }
}

// Each window that the run passes through must give its commands again.
void expect_exact_windows(RobotRig& rig) {
  std::vector<DriveCommand> sent;
  double travelled = 0;
  for (int step = 0; step < 400; ++step) {
    stir_room(rig, step);
    make_calls(rig, step);
    RobotState state = rig.robot.sense();
    const Track told{.id = 9, .position = {0.5 + 0.01 * step, 3.5}, .velocity = {0.2, 0}};
    if (step % 100 < 40) state.tracks = {&told, 1};
    if (step == 150) state.pose.x = NAN;
    if (step == 260) state.pose.y += 0.8;
    sent.push_back(rig.obey(rig.navigator.step(state)));
    travelled += std::abs(sent.back().velocity().linear) * 0.05;
    if (step % 30 != 29) continue;
    const Replayed again = replayed(recording_of(rig.navigator));
    ASSERT_EQ(again.different, 0) << "of " << again.commands.size() << " up to step " << step;
    ASSERT_GT(again.commands.size(), 25);
    EXPECT_TRUE(std::ranges::equal(again.commands, std::span(sent).last(again.commands.size()),
                                   recording::is_same_command));
    EXPECT_EQ(again.start, step < 30 ? ReplayStart::kBeginning : ReplayStart::kSavedState) << step;
  }
  EXPECT_GT(travelled, 3);
}

TEST(Replay, RepeatsEveryWindowOfABusyRun) {
  for (const char* const controller : {"predictive", "pursuit"}) {
    SCOPED_TRACE(controller);
    RobotSettings settings = busy_robot({.seconds = 1.6, .bytes = 1 << 22});
    settings.navigator.controller = controller;
    settings.navigator.limits.jerk = 20;
    settings.body.lag = 0.2;
    RobotRig rig(empty_room(), settings);
    expect_exact_windows(rig);
  }
}

TEST(Replay, RepeatsAPlannerThatItDoesNotHaveAndThatRanOnTheClock) {
  RobotSettings settings = busy_robot({.seconds = 1.6, .bytes = 1 << 22});
  settings.navigator.planner = "in_house";
  settings.navigator.budget = {.time = std::chrono::milliseconds(2), .expansions = 600};
  RobotRig rig(empty_room(), settings, [](const Grid& grid, PlannerOptions options) {
    options.heuristic_weight = 3;
    return make_planner("astar", grid, options);
  });
  expect_exact_windows(rig);
}

TEST(Recorder, ChangesNoCommand) {
  RobotRig on(empty_room(), busy_robot({.seconds = 0.5, .bytes = 1 << 20}));
  RobotRig off(empty_room(), busy_robot({}));
  for (int step = 0; step < 60; ++step)
    ASSERT_TRUE(recording::is_same_command(on.tick(), off.tick())) << step;
  EXPECT_THAT(error_of([&] { recording_of(off.navigator); }),
              ::testing::HasSubstr("recorder.seconds"));
}

TEST(Recorder, KeepsTheSecondsAskedForOrWhatFits) {
  const double seconds = replayed(recording_after(130, {.seconds = 2, .bytes = 1 << 22})).seconds;
  EXPECT_GT(seconds, 1.9);
  EXPECT_LT(seconds, 2.7);

  constexpr std::size_t kBytes = 1'500'000;
  const std::string bytes = recording_after(1200, {.seconds = HUGE_VAL, .bytes = kBytes});
  EXPECT_LT(bytes.size(), kBytes + 2 * empty_room().cells().size());
  const Replayed again = replayed(bytes);
  EXPECT_EQ(again.start, ReplayStart::kSavedState);
  EXPECT_GT(again.commands.size(), 10);
  EXPECT_EQ(again.different, 0);
}

TEST(Recorder, ReplaysACarAndAnOmniBaseFromTheMiddleOfTheirCourses) {
  for (const Base base : {Base::kCar, Base::kOmni}) {
    RobotSettings settings = busy_robot({.seconds = 2});
    settings.navigator.footprint = Footprint::rectangle(0.5, 0.3);
    settings.navigator.limits.base = base;
    settings.navigator.limits.turning_radius = 0.5;
    RobotRig rig(empty_room(), settings);
    rig.navigator.set_goal({3, 0.3}, 3.14);
    for (int step = 0; step < 100; ++step) rig.tick();
    const std::string bytes = recording_of(rig.navigator);
    const Replayed again = replayed(bytes);
    EXPECT_EQ(again.start, ReplayStart::kSavedState);
    EXPECT_EQ(again.different, 0);
    EXPECT_TRUE(std::ranges::any_of(again.commands, [&](const DriveCommand& command) {
      return (base == Base::kCar ? command.steering_angle() : command.lateral_velocity()) != 0;
    }));
  }
}

TEST(Recorder, RecoversFromAReadingThatIsLargerThanItsMemory) {
  RobotRig rig(empty_room(), busy_robot({.seconds = 10, .bytes = 1 << 20}));
  const std::vector<float> points(300'000, NAN);
  const PointCloud cloud{.points = points};
  RobotState state = rig.robot.sense();
  state.clouds = {&cloud, 1};
  rig.obey(rig.navigator.step(state));
  EXPECT_TRUE(replayed(recording_of(rig.navigator)).commands.empty());
  for (int step = 0; step < 10; ++step) rig.tick();
  const Replayed again = replayed(recording_of(rig.navigator));
  EXPECT_EQ(again.commands.size(), 10);
  EXPECT_EQ(again.different, 0);
}

TEST(Recorder, ANewPriorInEveryStepTakesBoundedMemory) {
  constexpr std::size_t kBytes = 1 << 19;
  RobotRig rig(empty_room(), busy_robot({.seconds = HUGE_VAL, .bytes = kBytes}));
  for (int step = 0; step < 100; ++step) {
    rig.navigator.map().set_prior(empty_room());
    rig.tick();
  }
  const std::string bytes = recording_of(rig.navigator);
  EXPECT_LT(bytes.size(), 2 * kBytes);
  EXPECT_EQ(replayed(bytes).different, 0);
}

TEST(Replay, StartsFromTheMapAndTheMissionWhenTheStateIsNotItsOwn) {
  const std::string bytes = recording_after(50, {.seconds = 1, .bytes = 1 << 20});
  const std::size_t payload = bytes.find(recording::tag::kState) + 8;
  std::uint32_t length = 0;
  std::memcpy(&length, &bytes[payload - 4], sizeof length);
  const auto sealed = [&](std::string edited, std::size_t end) {
    const std::uint64_t sum = recording::checksum_of(std::string_view(edited).substr(0, end - 8));
    std::memcpy(&edited[end - 8], &sum, sizeof sum);
    return edited;
  };
  std::string damaged = bytes;
  ++damaged[payload + length / 2];
  std::string foreign = bytes;
  ++foreign[payload];
  std::string longer = bytes;
  longer.insert(payload + length - 8, "more");
  const std::uint32_t more = length + 4;
  std::memcpy(&longer[payload - 4], &more, sizeof more);

  const std::vector<std::pair<std::string, ReplayStart>> cases{
      {damaged, ReplayStart::kDamagedState},
      {sealed(foreign, payload + length), ReplayStart::kOtherBuild},
      {sealed(longer, payload + more), ReplayStart::kOtherBuild}};
  for (const auto& [file, start] : cases) {
    const Replayed again = replayed(file);
    EXPECT_EQ(again.start, start);
    ASSERT_EQ(again.commands.size(), replayed(bytes).commands.size());
    EXPECT_EQ(again.commands.back().status(), DriveStatus::kDriving);
    EXPECT_GT(again.commands.back().velocity().linear, 0.3);
  }
}

}  // namespace
}  // namespace veer::testing
