#pragma once

// Cells, points and poses are tuples in Python, and lists of them are NumPy arrays.

#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <tuple>

#include <pybind11/numpy.h>
#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include <veer/core/frame.hpp>
#include <veer/planners/request.hpp>

#include "gil.hpp"

namespace veer::python {

template <class Value>
struct Parts;
template <>
struct Parts<Cell> : std::array<int, 2> {
  static constexpr const char* kForm = "a cell: two whole numbers (x, y)";
};
template <>
struct Parts<Offset> : std::array<int, 2> {
  static constexpr const char* kForm = "a step: two whole numbers (dx, dy)";
};
template <>
struct Parts<Point> : std::array<double, 2> {
  static constexpr const char* kForm = "a point: two numbers (x, y)";
};
template <>
struct Parts<Pose> : std::array<double, 3> {
  static constexpr const char* kForm = "a pose: three numbers (x, y, yaw)";
};

template <class Value>
using NumberOf = typename Parts<Value>::value_type;
template <class Value>
using NumbersOf = std::array<NumberOf<Value>, sizeof(Value) / sizeof(NumberOf<Value>)>;

template <class Value>
struct TupleCaster {
  PYBIND11_TYPE_CASTER(Value, py::detail::const_name("tuple"));

  // No function is overloaded, so it may say what was wanted.
  bool load(py::handle given, bool convert) {
    py::detail::make_caster<NumbersOf<Value>> numbers;
    if (!numbers.load(given, convert)) {
      throw py::type_error(py::repr(given).cast<std::string>() + " is not " + Parts<Value>::kForm);
    }
    value = std::bit_cast<Value>(static_cast<NumbersOf<Value>&>(numbers));
    return true;
  }

  static py::handle cast(Value given, py::return_value_policy /*policy*/, py::handle /*parent*/) {
    const auto pack = [](auto... numbers) { return py::make_tuple(numbers...); };
    return std::apply(pack, std::bit_cast<NumbersOf<Value>>(given)).release();
  }
};

template <class Number>
using ArrayOf = py::array_t<Number, py::array::c_style | py::array::forcecast>;

// A copy, with a row for each value.
template <class Value>
ArrayOf<NumberOf<Value>> rows_of(std::span<const Value> values) {
  ArrayOf<NumberOf<Value>> rows({std::ssize(values), std::ssize(NumbersOf<Value>{})});
  if (!values.empty()) std::memcpy(rows.mutable_data(), values.data(), values.size_bytes());
  return rows;
}

template <class Number>
std::vector<Number> copy_of(const ArrayOf<Number>& array) {
  return {array.data(), array.data() + array.size()};
}

inline Budget budget_of(std::optional<double> seconds, std::optional<std::int64_t> expansions) {
  if (!(seconds.value_or(0) >= 0) || expansions.value_or(0) < 0) {
    throw py::value_error("a budget must be 0 or more");
  }
  constexpr double kLongest = 1e6;
  constexpr std::int64_t kMost = std::int64_t{1} << 50;
  Budget budget;
  if (seconds) budget.time.emplace(std::llround(std::min(*seconds, kLongest) * 1e9));
  if (expansions) budget.expansions = std::min(*expansions, kMost);
  return budget;
}

// pybind11 would call a member function on None, as a null pointer. It refuses a reference to it.
template <class Type, class Result, class... Arguments>
auto method(Result (Type::*member)(Arguments...)) {
  return [member](Type& self, Arguments... arguments) { return (self.*member)(arguments...); };
}
template <class Type, class Result, class... Arguments>
auto method(Result (Type::*member)(Arguments...) const) {
  return [member](Type& self, Arguments... arguments) { return (self.*member)(arguments...); };
}

// A class that only the module's functions can make, so that none is ever half made.
template <class Type>
auto made_class(py::module_& module, const char* name, const char* doc = "") {
  const py::custom_type_setup sealed(
      [](PyHeapTypeObject* type) { type->ht_type.tp_flags |= Py_TPFLAGS_DISALLOW_INSTANTIATION; });
  return py::class_<Type, std::shared_ptr<Type>>(module, name, doc, py::is_final(), sealed);
}

}  // namespace veer::python

namespace pybind11::detail {
template <>
struct type_caster<veer::Cell> : veer::python::TupleCaster<veer::Cell> {};
template <>
struct type_caster<veer::Offset> : veer::python::TupleCaster<veer::Offset> {};
template <>
struct type_caster<veer::Point> : veer::python::TupleCaster<veer::Point> {};
template <>
struct type_caster<veer::Pose> : veer::python::TupleCaster<veer::Pose> {};
}  // namespace pybind11::detail
