#pragma once

#include <memory>

#include <veer/planners/registry.hpp>

namespace veer {

// The planner that `factory` makes, behind PlannerOptions::provisional, whatever `options` say.
std::unique_ptr<Planner> make_provisional(const Registry::Factory& factory, const Grid& grid,
                                          PlannerOptions options);

}  // namespace veer
