// Puts the planner through the tests that the built-in ones pass.

#include <iostream>

#include <veer/conformance/check.hpp>

#include "wavefront.hpp"

int main() {
  const auto report = veer::conformance::check(my_planners(), "wavefront", {.edits = 10'000});
  if (!report.passed()) {
    std::cerr << report.fault() << '\n';
    return 1;
  }
  std::cout << "wavefront: " << report.answers() << " answers checked, all right\n";
}
