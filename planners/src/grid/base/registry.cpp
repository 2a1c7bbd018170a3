#include <algorithm>
#include <utility>

#include <veer/core/error.hpp>
#include <veer/planners/registry.hpp>

#include "core/spelling.hpp"
#include "grid/provisional/provisional_planner.hpp"
#include "planners/search/reserving.hpp"

namespace veer {

void Registry::add(std::string name, std::string summary, Factory factory) {
  if (name.empty() || !factory) throw Error("a planner needs a name and a factory");
  if (std::ranges::find(entries_, name, &Entry::name) != entries_.end()) {
    throw Error("there is already a planner named '" + name + "'");
  }
  const Grid sample(2, 2);
  const std::unique_ptr<Planner> planner = factory(sample, {});
  if (!planner) throw Error("the factory of planner '" + name + "' made nothing");
  Factory either = [plain = std::move(factory)](const Grid& grid, const PlannerOptions& options) {
    return options.provisional ? make_provisional(plain, grid, options) : plain(grid, options);
  };
  entries_.push_back({std::move(name), std::move(summary), std::move(either), planner->traits()});
}

const Registry::Entry& Registry::find(std::string_view name) const {
  const auto entry = std::ranges::find(entries_, name, &Entry::name);
  if (entry != entries_.end()) return *entry;
  std::vector<std::string> names(entries_.size());
  std::ranges::transform(entries_, names.begin(), &Entry::name);
  throw Error("there is no planner named '" + std::string(name) + "'; " + suggest(name, names));
}

std::unique_ptr<Planner> Registry::make(std::string_view name, const Grid& grid,
                                        const PlannerOptions& options) const {
  const Entry& entry = find(name);
  try {
    return reserving(options.capacity, [&] { return entry.factory(grid, options); });
  } catch (const Error& error) {
    throw Error("planner '" + entry.name + "' refuses: " + error.what());
  }
}

}  // namespace veer
