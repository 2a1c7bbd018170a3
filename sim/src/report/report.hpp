#pragma once

#include "compare/statistics/summary.hpp"
#include "compare/store/result_folder.hpp"

namespace veer {

// The page for `results`, whose runs are in order. Replays get only the room that is left under 10
// MB.
std::string report_page(const Results& results, const Summary& summary);

// Writes runs.csv, summary.json and report.html. If it throws Error, earlier ones stay whole.
void write_outputs(const Results& results, const Summary& summary, const ResultFolder& folder);

}  // namespace veer
