#include "config/io/input.hpp"
#include "config/io/words.hpp"
#include "config/maps/map_file.hpp"
#include "queries/formats.hpp"

namespace veer {
namespace {

// The map that a line is about.
struct MapColumns {
  std::string_view name;
  MapSize size;
};

// The name may hold spaces, so it is whatever lies before the last seven words.
std::string_view take_map_name(Lines& lines) {
  constexpr int kWordsAfterName = 7;
  const std::string_view line = lines.rest();
  int words = 0;
  for (std::string_view rest = line; !take_word(rest).empty();) ++words;
  if (words <= kWordsAfterName) {
    lines.fail("a query is 'bucket map width height sx sy gx gy cost', but this has " +
               std::to_string(words + 1) + " columns");
  }
  for (; words > kWordsAfterName; --words) lines.word();
  return trimmed(line.substr(0, line.size() - lines.rest().size()));
}

MapColumns read_map_columns(Lines& lines) {
  return {take_map_name(lines),
          {lines.integer("the map's width", 1, kMaxGridSide),
           lines.integer("the map's height", 1, kMaxGridSide)}};
}

std::string_view map_named_by(Lines line) {
  read_bucket(line);
  return read_map_columns(line).name;
}

std::filesystem::path find_named_map(const Lines& lines, std::string_view name) {
  if (auto found = find_moved_file(lines.file().parent_path(), name)) return *found;
  lines.fail("there is no map " + in_quotes(name) + " beside this file; name it with --map");
}

}  // namespace

Query read_moving_ai_query(Lines& lines, const Map& map, const std::string& map_name) {
  Query query = read_bucket(lines);
  const MapSize size = read_map_columns(lines).size;
  if (size.width != map.grid.width() || size.height != map.grid.height()) {
    lines.fail("this query is for a map of " + size_text(size.width, size.height) + ", but " +
               map_name + " is " + size_text(map.grid.width(), map.grid.height()));
  }
  read_ends(lines, size, query);
  query.cost = read_expected_cost(lines);
  // As the Dragon Age files say that there is no route.
  if (query.cost == 0 && query.start != query.goal) query.cost.reset();
  query.start = cell_of_pixel(map, query.start.x, query.start.y);
  query.goal = cell_of_pixel(map, query.goal.x, query.goal.y);
  return query;
}

QueryFile read_moving_ai_queries(Lines& lines, const std::filesystem::path& map,
                                 const CostModel& costs) {
  lines.expect_line("the first query");
  const std::string_view name = map_named_by(lines);
  std::vector<std::filesystem::path> inputs = {lines.file()};
  QueryFile result{lines.file(),
                   load_map(map.empty() ? find_named_map(lines, name) : map, costs, inputs)};
  result.inputs = std::move(inputs);

  const std::string map_name = result.inputs[1].string();
  do {
    if (const std::string_view named = map_named_by(lines); !same_word(named, name)) {
      lines.fail("this query is for " + in_quotes(named) + ", but the first is for " +
                 in_quotes(name) + "; give each map a file of its own");
    }
    result.queries.push_back(read_moving_ai_query(lines, result.map, map_name));
  } while (lines.next());
  return result;
}

}  // namespace veer
