#pragma once

#include <veer/sim/suite.hpp>

#include "cli/invocation.hpp"
#include "compare/store/result_folder.hpp"

namespace veer {

// How `compare` and `merge` both end: prints the table or the JSON.
void print_suite(const SuiteResult& result, Shard shard, const Invocation& call);

Flag results_folder_flag();

}  // namespace veer
