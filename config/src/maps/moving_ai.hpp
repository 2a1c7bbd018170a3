#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "config/io/output.hpp"
#include "io/lines.hpp"
#include "maps/letters.hpp"

namespace veer {

struct MapSize {
  int width = 0;
  int height = 0;
};

// Reads the next two lines, `height H` and `width W`, in either order.
MapSize read_map_size(Lines& lines);
// Reads the size, the line `map` and the rows, which are views of the text.
std::vector<std::string_view> read_map_rows(Lines& lines, const Legend& legend);

// `text` comes from decode_text().
Map parse_moving_ai_map(std::string_view text, const std::filesystem::path& file,
                        const Legend& legend);
// Throws as parse_moving_ai_map() would if a row is faulty or missing, and keeps none.
void skim_moving_ai_map(const std::filesystem::path& file, const Legend& legend);
// Returns what the format could not hold.
std::vector<std::string> write_moving_ai_map(const Map& map, OutputFile& output);

}  // namespace veer
