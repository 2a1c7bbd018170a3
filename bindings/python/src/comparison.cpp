#include <atomic>
#include <future>

#include <pthread.h>

#include <veer/sim/suite.hpp>

#include "custom_planner.hpp"
#include "module.hpp"

namespace veer::python {
namespace {

// A comparison forks its workers. While one that may call Python is under way, those forks do what
// os.fork() does, or a worker could wait for a GIL that one of its parent's threads had.
class PythonInWorkers {
 public:
  PythonInWorkers() {
    [[maybe_unused]] static const int kOnce = pthread_atfork(prepare, in_parent, in_child);
    ++under_way;
  }
  PythonInWorkers(const PythonInWorkers&) = delete;
  PythonInWorkers& operator=(const PythonInWorkers&) = delete;
  ~PythonInWorkers() { --under_way; }

 private:
  static void prepare() {
    // A thread that Python knows is not one of the comparison's.
    if (under_way == 0 || PyGILState_GetThisThreadState() != nullptr) return;
    forking.emplace();
    PyOS_BeforeFork();
  }
  static void in_parent() {
    if (forking) PyOS_AfterFork_Parent();
    forking.reset();
  }
  static void in_child() {
    if (!forking) return;
    PyOS_AfterFork_Child();
    PyEval_SaveThread();
  }

  static inline std::atomic<int> under_way = 0;
  static inline thread_local std::optional<GilHeld> forking;
};

// The suite runs on a thread of its own, so that this one can heed Ctrl-C and report progress.
SuiteResult attend(const std::function<SuiteResult(SuiteOptions&)>& run, SuiteOptions options,
                   const py::function& on_progress) {
  std::atomic<std::size_t> done = 0;
  std::atomic<std::size_t> total = 0;
  options.on_progress = [&](const SuiteProgress& progress) {
    total = progress.total;
    done = progress.done;
  };
  std::stop_source stop;
  options.stop = stop.get_token();
  std::future<SuiteResult> result = std::async(std::launch::async, run, std::ref(options));
  try {
    std::size_t told = 0;
    for (auto state = std::future_status::timeout; state != std::future_status::ready;) {
      state = without_gil([&] { return result.wait_for(std::chrono::milliseconds(50)); });
      raise_if_signalled();
      if (const std::size_t now = done; now != std::exchange(told, now))
        on_progress(now, total.load());
    }
  } catch (const py::error_already_set&) {
    stop.request_stop();
    without_gil([&] { result.wait(); });
    throw;
  }
  return result.get();
}

py::tuple compare(const std::filesystem::path& suite, const std::filesystem::path& out,
                  const Settings& settings, const std::vector<std::string>& planners, int jobs,
                  const py::function& on_progress, const py::dict& custom) {
  const Registry registry = registry_with(custom);
  std::optional<PythonInWorkers> python;
  if (!custom.empty()) python.emplace();
  std::vector<std::string> warnings;
  const SuiteResult result =
      attend([&](SuiteOptions& options) { return run_suite(suite, out, options, registry); },
             {.settings = settings,
              .planners = planners,
              .jobs = jobs,
              .on_warning = [&](const std::string& warning) { warnings.push_back(warning); }},
             on_progress);
  py::list texts;
  for (const SuiteRun& run : result.runs) {
    texts.append(py::make_tuple(run.scenario, run.planner, run.reason));
  }
  return py::make_tuple(texts, result.summary_json, result.verdict, warnings);
}

}  // namespace

void bind_comparison(py::module_& module) { module.def("compare", compare); }

}  // namespace veer::python
