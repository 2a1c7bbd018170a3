#pragma once

#include <span>
#include <string>
#include <string_view>

namespace veer {

// The end of an error message about a `word` that is not among `known`:
// "did you mean 'astar'?" if one is close, else "choose from astar, dijkstra, ...".
std::string suggest(std::string_view word, std::span<const std::string> known);

}  // namespace veer
