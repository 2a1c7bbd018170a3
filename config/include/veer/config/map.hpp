#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include <veer/core/grid.hpp>

namespace veer {

/// Which way a map's y axis points when it is drawn.
enum class YAxis : std::uint8_t {
  kDown,  ///< Moving AI: grid row 0 is the top, and whole coordinates are cell centres.
  kUp     ///< ROS: grid row 0 is the bottom of the image.
};

/// A grid as it was read from a file.
struct Map {
  Grid grid;
  YAxis y_axis = YAxis::kUp;
  std::vector<std::string> warnings{};  ///< What was odd about the file, for the user to see.
};

/// Reads a Moving AI `.map` or a ROS `.yaml` with its image. Throws Error with the file, the place
/// and the cause. Any thread may call it.
[[nodiscard]] Map load_map(const std::filesystem::path& file);

/// Writes the format that the extension of `file` names: `.map` for Moving AI, `.yaml` for ROS with
/// a PGM beside it, or `.pgm` or `.png` for that image with a `.yaml` beside it. ROS keeps graded
/// costs to the nearest percent; Moving AI keeps only what is blocked. Earlier files stay whole if
/// it throws Error. Any thread may call it while none writes the grid.
void save_map(const Map& map, const std::filesystem::path& file);

}  // namespace veer
