#include "config/queries/query_file.hpp"

#include <cmath>
#include <limits>
#include <span>

#include "config/io/words.hpp"
#include "io/list_file.hpp"
#include "queries/formats.hpp"

namespace veer {

void QueryFile::apply_stamps(const Query& query, Grid& grid) const {
  for (const Stamp& stamp : query.stamps) {
    const Patch& patch = patches[stamp.patch];
    for (int y = 0; y < patch.height; ++y) {
      grid.set_row(stamp.corner + Offset{0, y},
                   std::span(patch.costs).subspan(std::size_t{1} * y * patch.width, patch.width));
    }
  }
}

Query read_bucket(Lines& lines) {
  return {.bucket = lines.integer("the bucket", 0, std::numeric_limits<int>::max()),
          .line = lines.line_number()};
}

void read_ends(Lines& lines, MapSize size, Query& query) {
  query.start.x = lines.integer("the start's x", 0, size.width - 1);
  query.start.y = lines.integer("the start's y", 0, size.height - 1);
  query.goal.x = lines.integer("the goal's x", 0, size.width - 1);
  query.goal.y = lines.integer("the goal's y", 0, size.height - 1);
}

std::optional<double> read_expected_cost(Lines& lines) {
  const double cost = lines.finite_number("the cost");
  return cost >= 0 ? std::optional(cost) : std::nullopt;
}

int read_query_version(Lines& lines) {
  lines.expect_line("'version 1'");
  lines.expect("version");
  const double version = lines.finite_number("the version");
  lines.expect_end();
  if (version != 1 && version != 2) {
    lines.fail("this is version " + number_text(version) + ", but Veer reads versions 1 and 2");
  }
  return static_cast<int>(version);
}

QueryFile parse_queries(std::string_view text, const std::filesystem::path& file,
                        const std::filesystem::path& map, const CostModel& costs) {
  Lines lines(text, file);
  if (read_query_version(lines) == 1) return read_moving_ai_queries(lines, map, costs);
  if (!map.empty()) lines.fail("a version 2 script builds its own map, and takes no other");
  return read_gppc_script(lines);
}

QueryFile load_queries(const std::filesystem::path& file, const std::filesystem::path& map,
                       const CostModel& costs) {
  const auto parse = [&](std::string_view text) { return parse_queries(text, file, map, costs); };
  return parse(read_list(file, parse));
}

bool cost_matches(std::optional<double> cost, const Query& query) {
  if (!cost || !query.cost) return cost == query.cost;
  return std::abs(*cost - *query.cost) <= 0.0051 + 0.00001 * *query.cost;
}

}  // namespace veer
