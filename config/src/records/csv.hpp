#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace veer {

struct CsvRow {
  std::vector<std::string> fields;  // Trimmed. Empty ones at the end are left off.
  std::size_t length = 0;           // In bytes, with its line end.
};

// The row that `text` starts with. A quoted field may hold line breaks; a line whose quotes do not
// follow RFC 4180, such as one with an inch mark, is a row by itself. A space, as the separator,
// stands for any run of blanks.
CsvRow first_csv_row(std::string_view text, char separator);

}  // namespace veer
