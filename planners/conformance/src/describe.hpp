#pragma once

#include <span>
#include <string>

#include <veer/core/cost.hpp>

#include "trial.hpp"

namespace veer::conformance {

[[nodiscard]] std::string text_of(Moves moves);
[[nodiscard]] std::string text_of(Cost cost);
[[nodiscard]] std::string text_of(std::span<const Cell> cells);
// The settings, the map and each step, a line at a time, in enough detail to write a test from.
[[nodiscard]] std::string text_of(const Trial& trial);
// '@' for a cell that blocks, '?' for an unknown one and '.' for any other.
[[nodiscard]] char letter_of(CellCost cost);

}  // namespace veer::conformance
