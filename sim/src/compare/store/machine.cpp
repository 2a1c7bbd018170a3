#include "compare/store/machine.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <fstream>
#include <thread>

#include <fmt/format.h>
#include <sched.h>
#include <sys/utsname.h>

#include "compare/store/program_fingerprint.hpp"
#include "config/io/words.hpp"
#include "text/json.hpp"

namespace veer {
namespace {

#ifdef __clang__
constexpr const char* kCompilerName = "Clang " __clang_version__;
#else
constexpr const char* kCompilerName = "GCC " __VERSION__;
#endif

std::string processor_name(const char* architecture) {
  std::ifstream facts("/proc/cpuinfo");
  for (std::string line; std::getline(facts, line);) {
    if (line.starts_with("model name")) {
      return std::string(trimmed(std::string_view(line).substr(line.find(':') + 1)));
    }
  }
  return architecture;
}

std::string utc_date() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  std::array<char, 32> text{};
  std::strftime(text.data(), text.size(), "%Y-%m-%d", gmtime_r(&now, &parts));
  return text.data();
}

}  // namespace

Machine this_machine(int jobs) {
  static const std::string build = program_fingerprint();
  utsname names{};
  uname(&names);
  return {.host = names.nodename,
          .processor = processor_name(names.machine),
          .cores = std::thread::hardware_concurrency(),
          .system = fmt::format("{} {} {}", names.sysname, names.release, names.machine),
          .compiler = std::string(trimmed(kCompilerName)),
          .build = build,
          .jobs = jobs,
          .date = utc_date()};
}

int usable_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

Json to_json(const Machine& machine) {
  return Json::object({{"host", machine.host},
                       {"processor", machine.processor},
                       {"cores", machine.cores},
                       {"system", machine.system},
                       {"compiler", machine.compiler},
                       {"build", machine.build},
                       {"jobs", machine.jobs},
                       {"date", machine.date}});
}

}  // namespace veer
