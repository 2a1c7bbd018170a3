#include <algorithm>

#include <veer/fields/occupancy.hpp>

#include "config/images/png.hpp"
#include "config/io/input.hpp"
#include "config/io/output_set.hpp"
#include "config/io/words.hpp"
#include "config/maps/map_file.hpp"
#include "maps/ros_map.hpp"

namespace veer {
namespace {

std::uint8_t grey_for(CellCost cost, bool raw) {
  if (raw) return static_cast<std::uint8_t>(occupancy_of_cost(cost));  // Unknown, -1, becomes 255.
  return cost == kFree ? 254 : (cost == kLethal ? 0 : 205);
}

void write_ros_image(const Map& map, bool raw, bool as_png, OutputFile& output) {
  const int width = map.grid.width();
  const int height = map.grid.height();
  std::vector<std::uint8_t> greys;
  greys.reserve(map.grid.cells().size());
  for_each_cell(map.grid.bounds(), [&](Cell pixel) {
    greys.push_back(grey_for(map.grid.at(cell_of_pixel(map, pixel.x, pixel.y)), raw));
  });
  if (as_png) return output.write(encode_png({width, height, greys}));
  output.write("P5\n" + std::to_string(width) + " " + std::to_string(height) + "\n255\n");
  output.write({reinterpret_cast<const char*>(greys.data()), greys.size()});
}

std::string ros_description(const Map& map, bool raw, const std::filesystem::path& image) {
  const Frame& frame = map.grid.frame();
  // A frame whose y runs down has no equal in ROS, so the picture is kept instead.
  const Pose origin = map.y_axis == YAxis::kUp ? frame.origin() : Pose{};
  return "image: " + yaml_scalar(image.filename().string()) +
         "\nmode: " + (raw ? "raw" : "trinary") +
         "\nresolution: " + number_text(frame.resolution()) + "\norigin: [" +
         number_text(origin.x) + ", " + number_text(origin.y) + ", " + number_text(origin.yaw) +
         "]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";
}

std::vector<std::string> lost_in_ros(const Map& map) {
  std::vector<std::string> lost;
  const auto rounded = std::ranges::count_if(map.grid.cells(), [](CellCost cost) {
    return cost_of_occupancy(occupancy_of_cost(cost)) != cost;
  });
  if (rounded > 0) {
    lost.push_back(std::to_string(rounded) + " graded costs were rounded to whole percentages");
  }
  if (map.y_axis == YAxis::kDown) {
    lost.emplace_back("a ROS map has its origin at the lower left, so y now runs up");
  }
  return lost;
}

}  // namespace

std::vector<std::string> write_ros_map(const Map& map, const std::filesystem::path& file,
                                       const std::filesystem::path& image, OutputSet& outputs) {
  // Only raw mode holds both graded and unknown cells in a plain grey image.
  const bool raw = count_cells(map.grid).graded > 0;
  write_ros_image(map, raw, extension_of(image) == ".png", outputs.add(image));
  outputs.add(file).write(ros_description(map, raw, image));
  return lost_in_ros(map);
}

}  // namespace veer
