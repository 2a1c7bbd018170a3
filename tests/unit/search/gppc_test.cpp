#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <gtest/gtest.h>

#include <veer/core/cell.hpp>
#include <veer/gppc/entry.h>

#include "tests/support/printers.hpp"

namespace veer::testing {
namespace {

std::vector<Cell> competition_route(void* search, gppc_point start, gppc_point goal) {
  const gppc_path path = gppc_get_path(search, start, goal);
  EXPECT_EQ(path.incomplete, 0);
  std::vector<Cell> corners;
  for (const gppc_point point : std::span(path.path, path.length))
    corners.push_back({point.x, point.y});
  return corners;
}

TEST(CompetitionEntry, FollowsPatches) {
  // Three rows of five, with the middle of the middle row blocked.
  const std::array<std::uint8_t, 2> map{0b0111'1111, 0b0111'1111};
  void* const search = gppc_search_init({map.data(), 5, 3, {0, 0}}, "");
  EXPECT_EQ(competition_route(search, {0, 0}, {4, 0}), (std::vector<Cell>{{0, 0}, {4, 0}}));

  const std::uint8_t wall = 0;
  const std::uint8_t gap = 1;
  const std::array<gppc_patch, 2> patches{{{&wall, 1, 3, {2, 0}}, {&gap, 1, 1, {2, 1}}}};
  gppc_map_change(search, patches.data(), 1);
  EXPECT_TRUE(competition_route(search, {0, 0}, {4, 0}).empty());
  gppc_map_change(search, patches.data(), 2);
  EXPECT_EQ(competition_route(search, {0, 0}, {4, 0}),
            (std::vector<Cell>{{0, 0}, {1, 1}, {3, 1}, {4, 0}}));
  gppc_free_data(search);
}

TEST(CompetitionEntry, GivesTwoPointsWhenTheStartIsTheGoal) {
  const std::uint8_t map = 0b011;
  void* const search = gppc_search_init({&map, 3, 1, {0, 0}}, "");
  EXPECT_EQ(competition_route(search, {1, 0}, {1, 0}), (std::vector<Cell>{{1, 0}, {1, 0}}));
  EXPECT_TRUE(competition_route(search, {2, 0}, {2, 0}).empty());
  gppc_free_data(search);
}

TEST(CompetitionEntry, FindsNoRouteOnAnEmptyMap) {
  void* const search = gppc_search_init({nullptr, 0, 0, {0, 0}}, "");
  EXPECT_TRUE(competition_route(search, {0, 0}, {0, 0}).empty());
  gppc_free_data(search);
}

}  // namespace
}  // namespace veer::testing
