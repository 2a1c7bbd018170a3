// veer._core. The package's own modules give it keywords, defaults and documentation.

#include "module.hpp"

#include <veer/core/error.hpp>
#include <veer/core/version.hpp>

#include "config/yaml/override.hpp"

namespace veer::python {
namespace {

void bind_errors(py::module_& module) {
  static const py::handle kError = PyErr_NewExceptionWithDoc(
      "veer.Error", "Bad input. The message names the place and the cause.", PyExc_ValueError,
      nullptr);
  module.attr("Error") = kError;
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const Error& error) {
      const std::string message(without_flag(error.what()));
      const auto text =
          py::reinterpret_steal<py::object>(PyUnicode_DecodeFSDefault(message.c_str()));
      PyErr_SetObject(kError.ptr(), text.ptr());
    } catch (const Unstoppable& carried) {
      PyErr_SetObject(carried.cause.type().ptr(), carried.cause.value().ptr());
    }
  });
}

}  // namespace
}  // namespace veer::python

PYBIND11_MODULE(_core, module) {
  using namespace veer::python;
  module.attr("version") = veer::version();
  bind_errors(module);
  bind_grids(module);
  bind_planners(module);
  bind_pose_planner(module);
  bind_custom_planners(module);
  bind_navigator(module);
  bind_simulation(module);
  bind_comparison(module);
}
