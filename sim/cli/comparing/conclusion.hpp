#pragma once

#include "cli/invocation.hpp"
#include "compare/store/result_folder.hpp"

namespace veer {

// How `compare` and `merge` both end: writes the outputs, and prints the table or the JSON.
void conclude_comparison(const Results& results, const ResultFolder& folder,
                         const Invocation& call);

Flag results_folder_flag();

}  // namespace veer
