#pragma once

#include <chrono>
#include <memory>
#include <thread>
#include <utility>

#include <pybind11/pybind11.h>

namespace veer::python {

namespace py = pybind11;

// While the interpreter shuts down, it unwinds any daemon thread that asks for the GIL. Through a
// destructor that would abort the process, so such a thread sleeps until the end instead.
template <class Take>
void take_gil(Take take) noexcept {
  try {
    take();
  } catch (...) {
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

class GilReleased {
 public:
  GilReleased() = default;
  GilReleased(const GilReleased&) = delete;
  GilReleased& operator=(const GilReleased&) = delete;
  ~GilReleased() {
    take_gil([&] { PyEval_RestoreThread(thread_); });
  }

 private:
  PyThreadState* thread_ = PyEval_SaveThread();
};

class GilHeld {
 public:
  GilHeld() {
    take_gil([&] { before_ = PyGILState_Ensure(); });
  }
  GilHeld(const GilHeld&) = delete;
  GilHeld& operator=(const GilHeld&) = delete;
  ~GilHeld() {
    if (PyGILState_Check() != 0) PyGILState_Release(before_);
  }

 private:
  PyGILState_STATE before_ = PyGILState_UNLOCKED;
};

template <class Work>
decltype(auto) without_gil(Work&& work) {
  const GilReleased released;
  return work();
}

// A Python object that the library may copy and drop on any thread.
using SharedObject = std::shared_ptr<py::object>;

inline SharedObject share(py::object object) {
  return {new py::object(std::move(object)), [](const py::object* unwanted) {
            const GilHeld held;
            delete unwanted;
          }};
}

// Carries a KeyboardInterrupt or a SystemExit past the library's handlers of std::exception.
struct Unstoppable {
  py::error_already_set cause;
};

// Runs Python code from within the library.
template <class Work>
decltype(auto) with_gil(Work&& work) {
  const GilHeld held;
  try {
    return work();
  } catch (const py::error_already_set& error) {
    if (error.matches(PyExc_Exception)) throw;
    throw Unstoppable{error};
  }
}

inline void raise_if_signalled() {
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

}  // namespace veer::python
