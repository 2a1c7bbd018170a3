#pragma once

#include "config/queries/query_file.hpp"
#include "io/lines.hpp"
#include "maps/moving_ai.hpp"

namespace veer {

// Reads the first line: 1 is Moving AI's format, and 2 the competition's.
int read_query_version(Lines& lines);

// Each of these reads what follows the `version` line.
QueryFile read_moving_ai_queries(Lines& lines, const std::filesystem::path& map,
                                 const CostModel& costs);
QueryFile read_gppc_script(Lines& lines);

// This line of a Moving AI file. Throws Error, with `map_name`, if it is for another size of map.
Query read_moving_ai_query(Lines& lines, const Map& map, const std::string& map_name);

// `text` comes from decode_text().
std::vector<Patch> parse_patches(std::string_view text, const std::filesystem::path& file);

// The words that both formats share. read_bucket() starts a query from this line.
Query read_bucket(Lines& lines);
// `sx sy gx gy`, with rows counted from the top.
void read_ends(Lines& lines, MapSize size, Query& query);
// Absent if it is negative, which means that there is no route.
std::optional<double> read_expected_cost(Lines& lines);

}  // namespace veer
