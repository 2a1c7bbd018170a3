#pragma once

#include <string>
#include <vector>

#include "convert.hpp"

namespace veer::python {

// Each is "KEY=VALUE", as after `--set`. Keyword options arrive in this form, and so have the
// names, the ranges and the messages that scenario files do.
using Settings = std::vector<std::string>;

void bind_grids(py::module_& module);
void bind_planners(py::module_& module);
void bind_pose_planner(py::module_& module);
void bind_custom_planners(py::module_& module);
void bind_navigator(py::module_& module);
void bind_simulation(py::module_& module);
void bind_comparison(py::module_& module);

}  // namespace veer::python
