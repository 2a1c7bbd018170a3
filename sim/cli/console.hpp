#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/json_fwd.hpp"

namespace veer {

// Results go to standard output. These throw Error if it cannot be written.

void print_text(std::string_view text);
void print_line(std::string_view line);
void print_json(const Json& value);
// Left-aligned columns.
void print_table(const std::vector<std::vector<std::string>>& rows);

// Everything else goes to standard error.

void print_note(std::string_view line);
void print_warning(const std::string& warning);
void print_warnings(std::span<const std::string> warnings);

}  // namespace veer
