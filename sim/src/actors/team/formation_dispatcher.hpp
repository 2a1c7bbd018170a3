#pragma once

#include <memory>

#include "actors/team/dispatcher.hpp"
#include "run/run.hpp"

namespace veer {

// Agent 0 leads, and the others follow. The arguments must outlive the result.
std::unique_ptr<Dispatcher> make_formation_dispatcher(const FormationSettings& formation,
                                                      const Run& run, const Grid& grid);

}  // namespace veer
