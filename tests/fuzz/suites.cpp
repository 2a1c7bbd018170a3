// Suites, with their patterns and sweeps.

#include "config/suite/suite.hpp"
#include "tests/fuzz/harness.hpp"

namespace veer::testing {

void fuzz(std::string_view bytes) {
  const Suite suite = parse_suite(confined_text(bytes), kFuzzedFile);
  const std::size_t runs = suite.scenarios.size() * suite.planners.size() * suite.seeds.size();
  if (runs == 0 || runs > kMaxSuiteRuns) std::abort();
}

}  // namespace veer::testing
