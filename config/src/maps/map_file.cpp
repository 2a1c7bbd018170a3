#include "config/maps/map_file.hpp"

#include <algorithm>
#include <new>

#include "config/io/input.hpp"
#include "config/io/output_set.hpp"
#include "io/long_file.hpp"
#include "maps/moving_ai.hpp"
#include "maps/ros_map.hpp"

namespace veer {
namespace {

bool is_yaml_extension(const std::string& extension) {
  return extension == ".yaml" || extension == ".yml";
}

Map load_by_extension(const std::filesystem::path& file, const CostModel& costs,
                      std::vector<std::filesystem::path>& inputs) {
  const std::string extension = extension_of(file);
  if (is_yaml_extension(extension)) return read_ros_map(load_yaml(file), file, inputs);
  for (const char* const image : {".pgm", ".png", ".bmp", ".gif"}) {
    if (extension != image) continue;
    fail_in(file, "an image alone has no resolution or origin; give the .yaml file that names it");
  }
  const Legend legend(costs);
  if (LongFile::at(file, kMaxBulkBytes)) skim_moving_ai_map(file, legend);
  return parse_moving_ai_map(read_text(file, kMaxBulkBytes), file, legend);
}

}  // namespace

Map load_map(const std::filesystem::path& file, const CostModel& costs,
             std::vector<std::filesystem::path>& inputs) {
  inputs.push_back(file);
  try {
    return load_by_extension(file, costs, inputs);
  } catch (const std::bad_alloc&) {
    fail_in(file, "there is not enough memory to load this map");
  }
}

Map load_map(const std::filesystem::path& file) {
  std::vector<std::filesystem::path> inputs;
  return load_map(file, {}, inputs);
}

std::vector<std::filesystem::path> files_of_saved_map(const std::filesystem::path& file) {
  const auto renamed = [&](const char* ending) {
    return std::filesystem::path(file).replace_extension(ending);
  };
  const std::string extension = extension_of(file);
  if (extension == ".map") return {file};
  if (is_yaml_extension(extension)) return {file, renamed(".pgm")};
  if (extension == ".pgm" || extension == ".png") return {renamed(".yaml"), file};
  fail_in(file, "end the name in .map for Moving AI, or in .yaml, .pgm or .png for ROS");
}

std::vector<std::string> write_map(const Map& map, const std::filesystem::path& file,
                                   OutputSet& outputs) {
  const std::vector<std::filesystem::path> files = files_of_saved_map(file);
  return files.size() == 1 ? write_moving_ai_map(map, outputs.add(file))
                           : write_ros_map(map, files[0], files[1], outputs);
}

std::vector<std::string> save_map_with_warnings(const Map& map, const std::filesystem::path& file) {
  OutputSet outputs;
  std::vector<std::string> lost = write_map(map, file, outputs);
  outputs.commit();
  return lost;
}

void save_map(const Map& map, const std::filesystem::path& file) {
  save_map_with_warnings(map, file);
}

CellCounts count_cells(const Grid& grid) {
  CellCounts counts{.free = std::ranges::count(grid.cells(), kFree),
                    .occupied = std::ranges::count(grid.cells(), kLethal),
                    .unknown = std::ranges::count(grid.cells(), kUnknown)};
  counts.graded = std::ssize(grid.cells()) - counts.free - counts.occupied - counts.unknown;
  return counts;
}

}  // namespace veer
