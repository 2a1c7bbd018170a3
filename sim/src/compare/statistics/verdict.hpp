#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "compare/statistics/measures.hpp"

namespace veer {

// What the runs show about which rival is best, and no more than a paired test supports.
struct Verdict {
  // The planners that none was shown to beat. One has won and several tie; with none, nothing is
  // ranked.
  std::vector<std::size_t> leaders{};
  std::string headline{};
  std::vector<std::string> details{};  // Sentences: the evidence, and the winner's drawbacks.
};

// `runs` are in order.
Verdict judge(const Manifest& manifest, std::span<const MeasuredRun* const> runs);

}  // namespace veer
