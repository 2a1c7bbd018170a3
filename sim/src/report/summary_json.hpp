#pragma once

#include "compare/statistics/summary.hpp"
#include "text/json_fwd.hpp"

namespace veer {

enum class LatencyCurves : std::uint8_t { kLeftOut, kIncluded };

// What summary.json holds. The report needs the curves as well.
Json summary_json(const Results& results, const Summary& summary,
                  LatencyCurves curves = LatencyCurves::kLeftOut);

// To six digits, which keeps a report small.
Json short_number(double value);

}  // namespace veer
