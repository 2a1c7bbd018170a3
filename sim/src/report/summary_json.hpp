#pragma once

#include "compare/statistics/summary.hpp"
#include "text/json_fwd.hpp"

namespace veer {

// The report's page has curves of latency as well, and shorter numbers.
enum class SummaryUse : std::uint8_t { kFile, kPage };

// What summary.json holds.
Json summary_json(const Results& results, const Summary& summary,
                  SummaryUse use = SummaryUse::kFile);

// The entry's value of each swept key that it has.
Json swept_json(const Manifest& manifest, const ManifestEntry& entry);

// To six digits, which keeps a report small.
Json short_number(double value);

}  // namespace veer
