#include <string>

#include <gtest/gtest.h>

#include "planners/recorder/replay.hpp"
#include "tests/realtime/allocation_counter.hpp"
#include "tests/support/busy_robot.hpp"

namespace veer::testing {
namespace {

TEST(RecorderAllocation, NoneWithTwoLidarsAndACloudWhileTheWindowWraps) {
  constexpr std::size_t kBytes = 1 << 20;
  RobotRig rig(empty_room(), busy_robot({.seconds = 3, .bytes = kBytes}));
  std::string bytes;
  bytes.reserve(2 * kBytes);
  std::int64_t allocations = 0;
  for (int step = 0; step < 600; ++step) {
    stir_room(rig, step);
    const RobotState state = rig.robot.sense();
    DriveCommand command;
    allocations += allocations_in([&] {
      if (step % 250 == 0) rig.navigator.set_mission(kBusyRound);
      if (step % 250 == 230) rig.navigator.cancel();
      rig.navigator.set_speed_limit(step % 100 < 50 ? 1 : 0.6);
      command = rig.navigator.step(state);
      if (step % 100 == 99) rig.navigator.copy_recording(bytes);
    });
    rig.obey(command);
  }
  EXPECT_EQ(allocations, 0);
  const Registry registry = Registry::built_in();
  recording::Replay replay(bytes, registry);
  ASSERT_TRUE(replay.step());
  EXPECT_EQ(replay.start(), recording::ReplayStart::kSavedState);
  EXPECT_EQ(replay.recorded().state.scans.size(), 2);
  EXPECT_EQ(replay.recorded().state.clouds.size(), 1);
}

}  // namespace
}  // namespace veer::testing
