#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include <veer/core/version.hpp>

#include "core/cell_array.hpp"
#include "core/random.hpp"
#include "core/spelling.hpp"

namespace veer::testing {
namespace {

TEST(Random, RepeatsForOneSeedAndStreamOnly) {
  EXPECT_EQ(Random(1, 2).bits(), Random(1, 2).bits());
  EXPECT_NE(Random(1, 2).bits(), Random(2, 1).bits());
  EXPECT_NE(Random(1, 2).bits(), Random(1, 3).bits());
}

TEST(Random, DrawsEveryValueOfARangeAboutEquallyOften) {
  Random random(1);
  std::array<int, 5> counts{};
  for (int i = 0; i < 50'000; ++i) ++counts.at(random.between(-2, 2) + 2);
  for (const int count : counts) EXPECT_NEAR(count, 10'000, 400);
}

TEST(Random, NormalDrawsHaveMeanZeroAndVarianceOne) {
  Random random(1);
  constexpr int kDraws = 50'000;
  double sum = 0;
  double squares = 0;
  for (int i = 0; i < kDraws; ++i) {
    const double value = random.normal();
    sum += value;
    squares += value * value;
  }
  EXPECT_NEAR(sum / kDraws, 0, 0.02);
  EXPECT_NEAR(squares / kDraws, 1, 0.03);
}

TEST(Suggest, OffersANearNameOrElseAllOfThem) {
  const std::vector<std::string> known{"astar", "dijkstra"};
  EXPECT_EQ(suggest("djikstra", known), "did you mean 'dijkstra'?");
  EXPECT_EQ(suggest("rrt", known), "choose from astar, dijkstra");
  EXPECT_EQ(suggest(std::string(1'000'000, 'a'), known), "choose from astar, dijkstra");
}

TEST(CellArray, StartsAsZerosAndKeepsItsValuesAtTheSameSize) {
  CellArray<int> array;
  EXPECT_TRUE(array.resize(3));
  array[1] = 7;
  EXPECT_FALSE(array.resize(3));
  EXPECT_EQ(array[1], 7);
  EXPECT_TRUE(array.resize(1 << 20));
  array.touch();
  EXPECT_EQ(std::ranges::count(array.all(), 0), 1 << 20);
}

TEST(Version, HasThreeParts) { EXPECT_EQ(std::ranges::count(version(), '.'), 2); }

}  // namespace
}  // namespace veer::testing
