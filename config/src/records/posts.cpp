#include "records/posts.hpp"

#include <algorithm>
#include <cmath>

#include "io/list_file.hpp"
#include "records/table.hpp"

namespace veer {

std::vector<Point> parse_posts(std::string_view text, const std::filesystem::path& file) {
  const NumberTable table = parse_table(text, file, {{"x", "m"}, {"y", "m"}});
  std::vector<Point> posts(table.rows());
  for (std::size_t row = 0; row < posts.size(); ++row) {
    posts[row] = {table.at(row, 0), table.at(row, 1)};
    if (std::max(std::abs(posts[row].x), std::abs(posts[row].y)) > 1e9) {
      table.fail(row, "x and y must be within 1e9 metres of the origin");
    }
  }
  return posts;
}

std::vector<Point> load_posts(const std::filesystem::path& file) {
  const auto parse = [&](std::string_view text) { return parse_posts(text, file); };
  return parse(read_list(file, parse));
}

}  // namespace veer
