#pragma once

#include "compare/experiment.hpp"

namespace veer {

// The labels and commands of a suite. The fingerprint and the notes are left empty.
Manifest describe_suite(const Suite& suite, const ExperimentOptions& options);

}  // namespace veer
