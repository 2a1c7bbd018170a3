#pragma once

#include <functional>
#include <string>

#include <veer/sim/suite.hpp>

#include "compare/store/result_folder.hpp"

namespace veer {

// How a comparison and a merge both end: writes the outputs, and sums the runs up.
SuiteResult conclude_suite(const Results& results, const ResultFolder& folder,
                           const std::function<void(const std::string&)>& warn);

}  // namespace veer
