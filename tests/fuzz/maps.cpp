// Moving AI maps and queries, GPPC scripts and patches, and the descriptions of ROS maps.

#include "maps/ros_map.hpp"
#include "queries/formats.hpp"
#include "tests/fuzz/harness.hpp"

namespace veer::testing {
namespace {

// A script's map starts empty, so a short one may rightly take a gigabyte.
bool is_script_for_huge_map(const std::string& text) {
  Lines lines(text, kFuzzedFile);
  lines.next();
  try {
    const MapSize size = read_map_size(lines);
    return size.width * size.height > 1 << 20;
  } catch (const Error&) {
    return false;
  }
}

void replay_queries(const std::string& text) {
  if (is_script_for_huge_map(text)) return;
  QueryFile read = parse_queries(text, kFuzzedFile);
  for (const Query& query : read.queries) {
    read.apply_stamps(query, read.map.grid);
    if (!read.map.grid.contains(query.start) || !read.map.grid.contains(query.goal)) std::abort();
  }
}

}  // namespace

void fuzz(std::string_view bytes) {
  const std::string text = confined_text(bytes);
  std::vector<std::filesystem::path> inputs;
  expect_result_or_error([&] {
    parse_moving_ai_map(text, kFuzzedFile, Legend({.terrain = {{'R', 0.5}}}));
  });
  expect_result_or_error([&] { parse_patches(text, kFuzzedFile); });
  expect_result_or_error([&] { replay_queries(text); });
  expect_result_or_error([&] { read_ros_map(parse_yaml(text, kFuzzedFile), kFuzzedFile, inputs); });
}

}  // namespace veer::testing
