#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include <veer/config/map.hpp>
#include <veer/core/cost_model.hpp>

namespace veer {

// A rectangle of costs, row by row.
struct Patch {
  int width = 0;
  int height = 0;
  std::vector<CellCost> costs;
};

// One of QueryFile::patches, laid on the map with its first cell at `corner`.
struct Stamp {
  std::size_t patch = 0;
  Cell corner;
};

struct Query {
  std::vector<Stamp> stamps;  // What changes before this query, in order.
  Cell start;                 // Cells of the grid, whichever way the map's y axis points.
  Cell goal;
  std::optional<double> cost;  // In cells, whatever the resolution; absent if there is no route.
  int bucket = 0;
  int line = 0;
};

// A Moving AI `.scen` file, whose map never changes, or a GPPC version 2 script.
struct QueryFile {
  std::filesystem::path file;
  Map map;  // Before the first stamp.
  std::vector<Patch> patches;
  std::vector<Query> queries;
  std::vector<std::filesystem::path> inputs;  // Every file that was read to make it.

  // Makes the changes that come before `query`.
  void apply_stamps(const Query& query, Grid& grid) const;
};

// `map`, if it is not empty, stands in for the one that a Moving AI file names. Letters that
// `costs` gives a terrain weight are open ground in that map.
QueryFile load_queries(const std::filesystem::path& file, const std::filesystem::path& map = {},
                       const CostModel& costs = {});
// The same for text from decode_text().
QueryFile parse_queries(std::string_view text, const std::filesystem::path& file,
                        const std::filesystem::path& map = {}, const CostModel& costs = {});

// Whether a route's cost, in cells, is the one expected, given that the files round theirs.
bool cost_matches(std::optional<double> cost, const Query& query);

}  // namespace veer
