#include "compare/merge.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include <veer/core/error.hpp>

#include "compare/store/results_format.hpp"

namespace veer {
namespace {

struct ShardFolder {
  std::string name;
  Results results;
};

using MergeFaults = std::vector<std::string>;

std::vector<ShardFolder> read_shards(std::span<const std::filesystem::path> folders,
                                     MergeFaults& faults) {
  std::vector<ShardFolder> shards;
  for (const std::filesystem::path& folder : folders) {
    if (!std::filesystem::exists(folder / kResultsFile)) {
      faults.push_back(fmt::format("{} has no {}", folder.string(), kResultsFile));
      continue;
    }
    try {
      shards.push_back({folder.string(), read_results(folder / kResultsFile).results});
    } catch (const Error& error) {
      faults.emplace_back(error.what());
    }
  }
  return shards;
}

// The first of the shards that agree with the most others, so that the odd one out gets the blame.
const ShardFolder& most_usual(const std::vector<ShardFolder>& shards) {
  const auto kind = [](const ShardFolder& shard) {
    return std::pair(shard.results.manifest.fingerprint, shard.results.manifest.shard.count);
  };
  std::map<std::pair<std::string, std::size_t>, int> votes;
  for (const ShardFolder& shard : shards) ++votes[kind(shard)];
  return *std::ranges::max_element(shards, {},
                                   [&](const ShardFolder& shard) { return votes[kind(shard)]; });
}

// Why `shard` cannot be joined to `usual`; empty if it can.
std::string why_foreign(const ShardFolder& shard, const ShardFolder& usual) {
  const Manifest& its = shard.results.manifest;
  const Manifest& ours = usual.results.manifest;
  if (its.veer != ours.veer) {
    return fmt::format("it was made by Veer {}, and {} by {}", its.veer, usual.name, ours.veer);
  }
  if (its.fingerprint != ours.fingerprint || its.trials() != ours.trials() ||
      its.planners.size() != ours.planners.size()) {
    return "its suite, settings or maps differ from those of " + usual.name;
  }
  if (its.shard.count == ours.shard.count) return "";
  return fmt::format("it is shard {}, and {} is {}", its.shard.text(), usual.name,
                     ours.shard.text());
}

void check_shards(const std::vector<ShardFolder>& shards, const ShardFolder& usual,
                  MergeFaults& faults) {
  const std::size_t count = usual.results.manifest.shard.count;
  std::map<std::size_t, std::string> found;
  for (const ShardFolder& shard : shards) {
    const Manifest& manifest = shard.results.manifest;
    if (const std::string why = why_foreign(shard, usual); !why.empty()) {
      faults.push_back(fmt::format("{} is foreign: {}", shard.name, why));
    } else if (!found.emplace(manifest.shard.index, shard.name).second) {
      faults.push_back(fmt::format("shard {} is repeated: in {} and in {}", manifest.shard.text(),
                                   found[manifest.shard.index], shard.name));
    } else if (const std::size_t due = manifest.runs().size(); shard.results.runs.size() < due) {
      faults.push_back(
          fmt::format("shard {} in {} is unfinished, with {} of {} runs; run it again to resume",
                      manifest.shard.text(), shard.name, shard.results.runs.size(), due));
    }
  }
  for (std::size_t first = 0; first < count; ++first) {
    if (found.contains(first)) continue;
    const auto next = found.upper_bound(first);
    const std::size_t last = (next == found.end() ? count : next->first) - 1;
    if (last - first < 10) {
      faults.push_back(fmt::format("shard {}/{} is missing", first, count));
      continue;
    }
    faults.push_back(fmt::format("shards {0}/{2} to {1}/{2} are missing", first, last, count));
    first = last;
  }
}

}  // namespace

Results merge_shards(std::span<const std::filesystem::path> folders) {
  MergeFaults faults;
  std::vector<ShardFolder> shards = read_shards(folders, faults);
  if (!shards.empty()) check_shards(shards, most_usual(shards), faults);
  if (!faults.empty() || shards.empty()) {
    std::string message = "these shards cannot be merged:";
    for (const std::string& fault : faults) message += "\n  " + fault;
    throw Error(message);
  }

  Results merged{.manifest = shards.front().results.manifest};
  merged.manifest.shard = {};
  std::set<std::string> builds;
  for (ShardFolder& shard : shards) {
    for (const Machine& machine : shard.results.machines) {
      merged.add(machine);
      builds.insert(machine.build);
    }
    std::ranges::move(shard.results.runs, std::back_inserter(merged.runs));
  }
  if (builds.size() > 1 && shards.size() > 1) {
    merged.manifest.notes.emplace_back("The shards were run by different builds of the program.");
  }
  merged.sort_runs();
  return merged;
}

}  // namespace veer
