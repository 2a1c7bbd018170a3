#pragma once

#include <string>
#include <string_view>

#include "compare/store/results.hpp"

namespace veer {

// A row for each run, by scenario, then planner, then seed, each in the order of the suite.
std::string runs_csv(const Results& results);

// A user's text as one CSV field. What a spreadsheet would take for a formula gets a ' in front.
std::string csv_text(std::string_view text);

}  // namespace veer
