#include "control/predictive/mover_trends.hpp"

#include <cmath>

#include <gtest/gtest.h>

namespace veer::navigation {
namespace {

// The acceleration that is found after `seconds` of a track whose velocity is `velocity_at(time)`.
template <class VelocityAt>
Point trend_after(double seconds, VelocityAt velocity_at, double unseen_for = 0) {
  MoverTrends trends;
  std::array tracks{Track{.id = 3, .velocity = {0, -1}}, Track{.id = 7, .unseen_for = unseen_for}};
  for (int step = 0; step * 0.05 < seconds; ++step) {
    tracks[1].velocity = velocity_at(step * 0.05);
    trends.observe(tracks, step * 0.05);
  }
  EXPECT_EQ(trends.acceleration_of(tracks[0]), Point{});
  return trends.acceleration_of(tracks[1]);
}

Point speeding_up(double time) { return {0.5, 1.5 * time}; }

TEST(MoverTrends, FindAnAccelerationThatIsKeptUp) {
  const Point found = trend_after(1.5, speeding_up);
  EXPECT_NEAR(found.x, 0, 1e-9);
  EXPECT_NEAR(found.y, 1.5, 0.3);
}

TEST(MoverTrends, IgnoreATrackThatIsNewOrHidden) {
  EXPECT_EQ(trend_after(0.25, speeding_up), Point{});
  EXPECT_EQ(trend_after(1.5, speeding_up, 0.5), Point{});
}

TEST(MoverTrends, MakeLittleOfAGait) {
  const auto surging = [](double time) { return Point{1.2 + 0.1 * std::sin(12 * time), 0}; };
  for (int tenths = 10; tenths < 20; ++tenths) {
    EXPECT_LT(norm(trend_after(0.1 * tenths, surging)), 0.1);
  }
}

TEST(MoverTrends, ForgetATurnThatIsOver) {
  const auto turning = [](double time) { return time < 1 ? Point{1, 0} : Point{0, 1}; };
  EXPECT_EQ(trend_after(2, turning), Point{});
}

}  // namespace
}  // namespace veer::navigation
