#include "world/crowd/crowd.hpp"

#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/plane.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/robot_runs.hpp"
#include "tests/support/scratch_folder.hpp"
#include "world/geometry.hpp"

namespace veer::testing {
namespace {

using ::testing::HasSubstr;

// The movers of a floor of 10 m × 10 m, round a robot that stands at (5, 5).
class Plaza {
 public:
  explicit Plaza(const std::string& movers, const std::vector<std::string>& settings = {})
      : scenario_(scenario_from("world: {bounds: [0, 0, 10, 10], resolution: 0.1, movers: [" +
                                    movers +
                                    "]}\nagent: {model: differential, start: [5, 5], goal: [6, 5]}",
                                settings)),
        crowd_(scenario_, scenario_.map.grid) {
    geometry.robots = {{&scenario_.robots()[0].navigator.footprint, {5, 5, 0}}};
    crowd_.advance_to(0, geometry.robots, geometry.walkers);
  }

  const std::vector<Walker>& at(double time) {
    while (ticks_ * 0.02 < time - 1e-9)
      crowd_.advance_to(++ticks_ * 0.02, geometry.robots, geometry.walkers);
    return geometry.walkers;
  }
  Grid& ground() { return scenario_.map.grid; }

 private:
  Scenario scenario_;
  Crowd crowd_;
  int ticks_ = 0;

 public:
  TrueGeometry geometry{scenario_.map.grid, scenario_.discs};
};

TEST(Crowd, ADiagonalPatrolKeepsItsSpeed) {
  Plaza plaza("{patrol: [[1, 1], [4, 4]], speed: 1.5}");
  const Walker walker = plaza.at(2)[0];
  EXPECT_NEAR(norm(walker.position - Point{1, 1}), 3, 1e-9);
  EXPECT_NEAR(norm(walker.velocity), 1.5, 1e-9);
  EXPECT_NEAR(norm(plaza.at(4)[0].position - Point{4, 4}), 6 - 3 * std::sqrt(2), 1e-9);
}

TEST(Crowd, AWandererKeepsItsSpeedAndStaysOnTheMap) {
  Plaza plaza("{wander: [0.2, 0.2], speed: 2}");
  double fastest = 0;
  for (int tick = 1; tick < 500; ++tick) {
    const Walker walker = plaza.at(tick * 0.02)[0];
    fastest = std::max(fastest, norm(walker.velocity));
    ASSERT_GE(std::min(walker.position.x, walker.position.y), 0);
  }
  EXPECT_NEAR(fastest, 2, 1e-9);
}

TEST(Crowd, OnlyAMoverThatYieldsKeepsOffTheRobot) {
  for (const bool yields : {true, false}) {
    Plaza plaza(std::string("{patrol: [[3, 5], [7, 5]], radius: 0.3") +
                (yields ? "}" : ", yields: false}"));
    double least = HUGE_VAL;
    for (int tick = 1; tick <= 100; ++tick) {
      plaza.at(tick * 0.02);
      least = plaza.geometry.gap_to_walkers(plaza.geometry.robots[0], least);
    }
    EXPECT_NEAR(least, yields ? 0.21 : -0.5, 0.011);
    EXPECT_EQ(plaza.at(2)[0].velocity.x < 0, yields);
  }
}

TEST(Crowd, PeopleRoamThroughDoorsAndKeepOffWalls) {
  const std::string people = "{roam: map, count: 4, radius: 0.25, speed: [1, 2], yields: false}";
  Plaza plaza(people);
  EXPECT_NE(Plaza(people, {"seed=1"}).at(0)[0].position, plaza.at(0)[0].position);
  for (const Walker& walker : plaza.at(0)) EXPECT_GT(norm(walker.position - Point{5, 5}), 1.9);
  // The wall comes down after they have set off, so they must find it for themselves.
  plaza.ground().fill({{30, 0}, {30, 84}}, kLethal);
  const Footprint body = Footprint::disc(0.25);
  std::set<std::pair<int, bool>> rooms_visited;
  for (int tick = 150; tick < 1500; ++tick) {
    const std::vector<Walker>& walkers = plaza.at(tick * 0.1);
    for (int i = 0; i < 4; ++i) {
      const Point at = walkers[i].position;
      rooms_visited.emplace(i, at.x < 3);
      ASSERT_GT(plaza.geometry.gap_to_walls({&body, {at.x, at.y, 0}}, 0.1), 0) << tick;
      ASSERT_LE(norm(walkers[i].velocity), 2);
    }
  }
  EXPECT_EQ(rooms_visited.size(), 8U);
}

TEST(Crowd, RecordedPeopleComeAndGoAsTheyDid) {
  ScratchFolder folder;
  const std::string tracks =
      "{tracks: " +
      folder.write("people.csv", "id,t,x,y\n7,3,4,2\n7,1,1,1\n8,2,5,4\n7,2,2,1\n8,4,5,8\n")
          .string();
  Plaza plaza(tracks + "}");
  EXPECT_EQ(plaza.at(0.9).size(), 0U);
  EXPECT_NEAR(norm(plaza.at(2.5)[0].position - Point{3, 1.5}), 0, 1e-9);
  EXPECT_NEAR(plaza.at(2.5)[1].position.y, 5, 1e-9);
  EXPECT_EQ(plaza.at(3.5).size(), 1U);
  EXPECT_EQ(plaza.at(4.1).size(), 0U);

  EXPECT_EQ(Plaza(tracks + ", appear_beyond: 2}").at(2.5).size(), 1U);
  EXPECT_NEAR(Plaza(tracks + ", from: 3, repeat: true}").at(0.5)[0].position.x, 1.5, 1e-9);
}

TEST(Crowd, BadMoversAreRefusedByName) {
  EXPECT_THAT(error_of([] { parse_tracks("t,id,x,y\n0,1,2,3\n0,1,2,4\n", "a.csv"); }),
              HasSubstr("a.csv:3: id 1 is in two places at t = 0"));
  const Scenario cramped = scenario_from(
      "world: {bounds: [0, 0, 2, 2], movers: [{roam: map}]}\nagent: {model: differential, start: "
      "[1, 1], goal: [1, 1]}");
  EXPECT_THAT(error_of([&] { run_watched(cramped); }),
              HasSubstr("test.yaml: world.movers: 'roam' has no open place"));
  EXPECT_THAT(error_of([] { Plaza("{wander: [1, 1], count: 2}").at(0); }),
              HasSubstr("count goes only with 'roam'"));
  EXPECT_THAT(error_of([] { Plaza("{roam: map}", {"agent.model=grid"}).at(0); }),
              HasSubstr("roam applies only among robots"));
}

}  // namespace
}  // namespace veer::testing
