#pragma once

#include <veer/planners/registry.hpp>

#include "convert.hpp"

namespace veer::python {

// The built-in planners, and one for each name and _Bridge of `custom`. It needs the GIL, and the
// result does not.
Registry registry_with(const py::dict& custom);

}  // namespace veer::python
