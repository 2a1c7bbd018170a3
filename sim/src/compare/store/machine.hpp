#pragma once

#include <cstdint>
#include <string>

#include "text/json_fwd.hpp"

namespace veer {

// Where, when and with what program some runs were made.
struct Machine {
  std::string host;
  std::string processor;
  std::int64_t cores = 0;
  std::string system;
  std::string compiler;
  std::string build;  // See program_fingerprint().
  std::int64_t jobs = 1;
  std::string date;  // In UTC.

  friend bool operator==(const Machine&, const Machine&) = default;
};

Machine this_machine(int jobs);
// How many cores this process may use: under Slurm or `taskset`, fewer than the machine has.
int usable_cores();

Json to_json(const Machine& machine);

}  // namespace veer
