#pragma once

#include <memory>

#include <veer/planners/navigator_options.hpp>

#include "control/controller.hpp"

namespace veer::navigation {

// Throws Error if there is none called `options.controller`.
std::unique_ptr<Controller> make_controller(const NavigatorOptions& options);

}  // namespace veer::navigation
