#include "records/posts.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>

#include "config/io/input.hpp"
#include "config/io/words.hpp"
#include "io/lines.hpp"

namespace veer {
namespace {

using Fields = std::vector<std::string_view>;

// A space, as the separator, stands for any run of blanks.
constexpr std::string_view kSeparators = ";\t,| ";

std::string_view without_quotes(std::string_view field) {
  field = trimmed(field);
  const bool is_quoted = field.size() >= 2 && field.front() == '"' && field.back() == '"';
  return is_quoted ? trimmed(field.substr(1, field.size() - 2)) : field;
}

// Empty fields at the end are left off.
Fields split_fields(std::string_view line, char separator) {
  constexpr std::size_t kMostFields = 16'384;
  Fields fields;
  while (!line.empty() && fields.size() < kMostFields) {
    if (separator == ' ') {
      fields.push_back(without_quotes(take_word(line)));
      continue;
    }
    std::size_t end = 0;
    for (bool in_text = false; end < line.size() && (in_text || line[end] != separator); ++end) {
      if (line[end] == '"') in_text = !in_text;
    }
    fields.push_back(without_quotes(line.substr(0, end)));
    line.remove_prefix(std::min(end + 1, line.size()));
  }
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
  return fields;
}

std::optional<double> parse_coordinate(std::string_view field) {
  std::string text(field);
  std::ranges::replace(text, ',', '.');
  const std::optional<double> value = parse_number(text);
  return value && std::abs(*value) <= 1e9 ? value : std::nullopt;
}

struct PostColumns {
  char separator = ',';
  std::size_t x = 0;
  std::size_t y = 1;
  std::size_t count = 2;
};

// Where the column `axis` is, if the header has one. It may give its unit, as in "x (m)".
std::optional<std::size_t> column_for(const std::string& axis, const Fields& header,
                                      const Lines& lines) {
  std::optional<std::size_t> found;
  for (std::size_t i = 0; i < header.size(); ++i) {
    const auto is_named = [&](const char* unit) { return same_word(header[i], axis + unit); };
    if (std::ranges::none_of(std::array{"", " (m)", "(m)", " [m]", "[m]", "_m"}, is_named))
      continue;
    if (found) lines.fail("two columns are called " + in_quotes(axis) + "; rename one");
    found = i;
  }
  return found;
}

std::optional<PostColumns> columns_of_header(const Lines& lines) {
  std::string_view line = lines.whole();
  if (line.starts_with("# ")) line.remove_prefix(2);  // As NumPy writes a header.
  for (const char separator : kSeparators) {
    const Fields header = split_fields(line, separator);
    const std::optional<std::size_t> x = column_for("x", header, lines);
    const std::optional<std::size_t> y = column_for("y", header, lines);
    // Words with spaces between them may be a title that only mentions x and y.
    if (separator == ' ' && header.size() > 2 && !(x == 0 && y == 1)) continue;
    if (x && y) return PostColumns{separator, *x, *y, header.size()};
  }
  return std::nullopt;
}

// Moves to the header, past any title. With no header, the table must be two bare columns.
PostColumns find_post_columns(Lines& lines) {
  const Lines start = lines;
  while (lines.next()) {
    if (const std::optional<PostColumns> columns = columns_of_header(lines)) return *columns;
  }
  lines = start;
  Lines first = start;
  first.next();
  for (const char separator : kSeparators) {
    const Fields fields = split_fields(first.rest(), separator);
    if (fields.size() == 2 && std::ranges::all_of(fields, [](std::string_view field) {
          return parse_coordinate(field).has_value();
        })) {
      return {separator};
    }
  }
  fail_in(lines.file(), "it has no header with the columns x and y");
}

double coordinate_in(const Fields& fields, std::size_t column, const char* axis,
                     const Lines& lines) {
  const std::string_view field = column < fields.size() ? fields[column] : "";
  if (const std::optional<double> value = parse_coordinate(field)) return *value;
  lines.fail(std::string(axis) + " is " + (field.empty() ? "missing" : in_quotes(field)) +
             ", but must be a number of metres, such as -2.25");
}

}  // namespace

std::vector<Point> parse_posts(std::string_view text, const std::filesystem::path& file) {
  Lines lines(text, file);
  const PostColumns columns = find_post_columns(lines);
  std::vector<Point> posts;
  while (lines.next()) {
    const Fields fields = split_fields(lines.whole(), columns.separator);
    if (fields.empty() || lines.rest().starts_with("# ")) continue;
    if (fields.size() > columns.count) {
      lines.fail("this row has " + std::to_string(fields.size()) + " fields, but the table has " +
                 std::to_string(columns.count) + " columns; with decimal commas, put semicolons " +
                 "between the columns");
    }
    posts.push_back({coordinate_in(fields, columns.x, "x", lines),
                     coordinate_in(fields, columns.y, "y", lines)});
  }
  return posts;
}

std::vector<Point> load_posts(const std::filesystem::path& file) {
  return parse_posts(read_text(file, kMaxListBytes), file);
}

}  // namespace veer
