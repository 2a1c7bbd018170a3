#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include <veer/config/map.hpp>
#include <veer/core/cost_model.hpp>

namespace veer {

class OutputSet;

// As load_map(file), but the letters that `costs` gives a terrain weight are open ground of that
// kind in a Moving AI map. Each file that is read is appended to `inputs`.
Map load_map(const std::filesystem::path& file, const CostModel& costs,
             std::vector<std::filesystem::path>& inputs);

// The files that save_map() writes for this name: the one that load_map() takes, then any image.
std::vector<std::filesystem::path> files_of_saved_map(const std::filesystem::path& file);
// As save_map(), but the caller commits. Returns what the format could not hold, for the user.
std::vector<std::string> write_map(const Map& map, const std::filesystem::path& file,
                                   OutputSet& outputs);
// As write_map(), and commits.
std::vector<std::string> save_map_with_warnings(const Map& map, const std::filesystem::path& file);

// The cell that a picture of `map` shows in this column and this row from the top.
inline Cell cell_of_pixel(const Map& map, int column, int row) {
  return {column, map.y_axis == YAxis::kDown ? row : map.grid.height() - 1 - row};
}

struct CellCounts {
  std::int64_t free = 0;
  std::int64_t graded = 0;  // Inscribed cells are among them.
  std::int64_t occupied = 0;
  std::int64_t unknown = 0;
};

CellCounts count_cells(const Grid& grid);

}  // namespace veer
