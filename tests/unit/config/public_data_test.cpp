#include "tests/support/public_data.hpp"

#include <map>

#include <gtest/gtest.h>

#include "config/maps/map_file.hpp"
#include "config/queries/query_file.hpp"
#include "config/records/carmen.hpp"
#include "records/posts.hpp"

namespace veer::testing {
namespace {

class PublicFiles : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(public_data())) GTEST_SKIP() << "no data in " << public_data();
  }

  static std::vector<std::filesystem::path> files(const char* folder, const char* extension) {
    std::vector<std::filesystem::path> found;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(public_data() / folder)) {
      if (entry.path().extension() == extension) found.push_back(entry.path());
    }
    EXPECT_FALSE(found.empty()) << folder;
    return found;
  }
};

TEST_F(PublicFiles, EveryRosMapLoadsWithItsKnownFreeAndOccupiedCounts) {
  std::map<std::string, std::pair<std::int64_t, std::int64_t>> counted;
  for (const auto& file : files("ros", ".yaml")) {
    const CellCounts counts = count_cells(load_map(file).grid);
    counted[file.parent_path().filename()] = {counts.free, counts.occupied};
  }
  const decltype(counted) known = {
      {"nav2_depot", {179481, 5947}},           {"nav2_testmap_yaw", {71, 29}},
      {"ros1_testmap_negate_yaw", {88, 56}},    {"turtlebot3_world", {7939, 795}},
      {"linorobot_playground", {279347, 2403}}, {"tuw_p2_gimp", {20090, 11860}},
      {"tuwien_berlin_1bit", {107954, 252046}}, {"aws_warehouse_rgb", {93698, 3673}},
      {"isaac_hospital_rgba", {500824, 86131}}, {"grupp_large_grey_alpha", {3051126, 621658}},
      {"grupp_rotated", {190112, 35263}},       {"hybrid_astar_crlf", {2236, 264}}};
  for (const auto& [name, counts] : known) EXPECT_EQ(counted[name], counts) << name;
}

TEST_F(PublicFiles, EveryBenchmarkLoadsWithItsMap) {
  for (const char* const folder : {"movingai", "gppc"}) {
    for (const auto& file : files(folder, ".scen")) {
      EXPECT_FALSE(load_queries(file).queries.empty()) << file;
    }
  }
}

TEST_F(PublicFiles, EveryPostListAndTheLaserLogLoad) {
  for (const auto& file : files("barn/worlds", ".csv")) EXPECT_GT(load_posts(file).size(), 100);
  for (const auto& file : files("laser", ".log")) EXPECT_EQ(load_carmen_log(file).size(), 910);
}

}  // namespace
}  // namespace veer::testing
