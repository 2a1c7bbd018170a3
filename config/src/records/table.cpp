#include "records/table.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

#include <veer/core/error.hpp>

#include "config/io/input.hpp"
#include "config/io/words.hpp"
#include "records/csv.hpp"

namespace veer {
namespace {

constexpr std::string_view kSeparators = ";\t,| ";
constexpr std::string_view kCommentMark = "# ";

// What is left to read, from the start of a line.
struct TableText {
  const std::filesystem::path* file;
  std::string_view rest;
  int line = 1;

  [[nodiscard]] std::string_view first_line() const { return rest.substr(0, rest.find('\n')); }
  void skip(std::size_t bytes) {
    line += static_cast<int>(std::ranges::count(rest.substr(0, bytes), '\n'));
    rest.remove_prefix(std::min(bytes, rest.size()));
  }
  void skip_line() { skip(first_line().size() + 1); }
  [[noreturn]] void fail(const std::string& cause) const {
    throw Error(file->string() + ":" + std::to_string(line) + ": " + cause);
  }
};

struct TableLayout {
  char separator = ',';
  std::size_t width = 0;
  std::vector<std::size_t> places{};  // Of the wanted columns.
};

std::optional<double> parse_table_number(std::string field) {
  std::ranges::replace(field, ',', '.');
  const std::optional<double> value = parse_number(field);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

bool names_column(std::string_view heading, const TableColumn& column) {
  const std::string& unit = column.unit;
  const auto is_followed_by = [&](const std::string& suffix) {
    return same_word(heading, column.name + suffix);
  };
  if (is_followed_by("")) return true;
  return !unit.empty() && (is_followed_by(" (" + unit + ")") || is_followed_by("(" + unit + ")") ||
                           is_followed_by(" [" + unit + "]") || is_followed_by("[" + unit + "]") ||
                           is_followed_by("_" + unit));
}

std::vector<std::size_t> first_places(std::size_t count) {
  std::vector<std::size_t> places(count);
  std::iota(places.begin(), places.end(), 0);
  return places;
}

// If `text` starts with the header, moves past it.
std::optional<TableLayout> read_table_header(TableText& text,
                                             const std::vector<TableColumn>& columns) {
  // NumPy writes the header as a comment.
  const std::size_t mark = text.rest.starts_with(kCommentMark) ? kCommentMark.size() : 0;
  for (const char separator : kSeparators) {
    const CsvRow header = first_csv_row(text.rest.substr(mark), separator);
    TableLayout layout{separator, header.fields.size()};
    for (const TableColumn& column : columns) {
      const auto named = [&](const std::string& field) { return names_column(field, column); };
      const auto found = std::ranges::find_if(header.fields, named);
      if (found == header.fields.end()) break;
      if (std::any_of(found + 1, header.fields.end(), named)) {
        text.fail("two columns are called " + in_quotes(column.name) + "; rename one");
      }
      layout.places.push_back(found - header.fields.begin());
    }
    if (layout.places.size() < columns.size()) continue;
    // Words with spaces between them may be a title that only mentions the columns.
    if (separator == ' ' && layout.width > columns.size() &&
        layout.places != first_places(columns.size()))
      continue;
    text.skip(mark + header.length);
    return layout;
  }
  return std::nullopt;
}

// Moves to the first row, past any title and header.
TableLayout find_table_layout(TableText& text, const std::vector<TableColumn>& columns) {
  for (TableText place = text; !place.rest.empty(); place.skip_line()) {
    if (std::optional<TableLayout> layout = read_table_header(place, columns)) {
      text = place;
      return std::move(*layout);
    }
  }
  while (!text.rest.empty() && trimmed(text.first_line()).empty()) text.skip_line();
  for (const char separator : kSeparators) {
    const CsvRow row = first_csv_row(trimmed(text.first_line()), separator);
    const auto is_number = [](const std::string& field) {
      return parse_table_number(field).has_value();
    };
    if (row.fields.size() == columns.size() && std::ranges::all_of(row.fields, is_number)) {
      return {separator, columns.size(), first_places(columns.size())};
    }
  }
  std::string names;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    names += (i == 0 ? "" : i + 1 < columns.size() ? ", " : " and ") + columns[i].name;
  }
  fail_in(*text.file, "it has no header with the columns " + names);
}

double number_in(const CsvRow& row, std::size_t place, const TableColumn& column,
                 const TableText& text) {
  const std::string field = place < row.fields.size() ? row.fields[place] : "";
  if (const std::optional<double> value = parse_table_number(field)) return *value;
  text.fail(column.name + " is " + (field.empty() ? "missing" : in_quotes(field)) +
            ", but must be a number, such as -2.25");
}

}  // namespace

void NumberTable::fail(std::size_t row, const std::string& cause) const {
  TableText{&file_, {}, lines_[row]}.fail(cause);
}

NumberTable parse_table(std::string_view text, const std::filesystem::path& file,
                        const std::vector<TableColumn>& columns) {
  TableText place{&file, text};
  const TableLayout layout = find_table_layout(place, columns);
  NumberTable table;
  table.file_ = file;
  table.columns_ = columns.size();
  while (!place.rest.empty()) {
    if (trimmed(place.first_line()).starts_with(kCommentMark)) {
      place.skip_line();
      continue;
    }
    const CsvRow row = first_csv_row(place.rest, layout.separator);
    if (row.fields.size() > layout.width) {
      place.fail("this row has " + std::to_string(row.fields.size()) +
                 " fields, but the table has " + std::to_string(layout.width) +
                 " columns; with decimal commas, put semicolons " + "between the columns");
    }
    if (!row.fields.empty()) {
      for (std::size_t i = 0; i < columns.size(); ++i) {
        table.values_.push_back(number_in(row, layout.places[i], columns[i], place));
      }
      table.lines_.push_back(place.line);
    }
    place.skip(row.length);
  }
  return table;
}

}  // namespace veer
