#pragma once

#include <filesystem>
#include <span>

#include "compare/store/results.hpp"

namespace veer {

// The results of a whole suite from the folders of its shards. Throws Error, naming every shard
// that is missing, unfinished, repeated or from another suite.
Results merge_shards(std::span<const std::filesystem::path> folders);

}  // namespace veer
