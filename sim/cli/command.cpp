#include "cli/command.hpp"

#include <utility>

namespace veer {

Flag file_argument(std::string name, std::string help) {
  return {.name = std::move(name),
          .help = std::move(help),
          .required = true,
          .completes = Completes::kFile};
}

Flag planner_flag() {
  return {.name = "--planner",
          .value = "NAME",
          .help = "The planner to use; the planners command lists them",
          .completes = Completes::kPlanner};
}

Flag set_flag() {
  return {.name = "--set",
          .value = "KEY=VALUE",
          .help = "Set a dotted scenario key to a YAML value; repeatable",
          .repeated = true};
}

Flag json_flag() { return {.name = "--json", .help = "Print the result as one JSON value"}; }

std::string Command::group() const {
  const std::size_t space = name.find(' ');
  return space == std::string::npos ? "" : name.substr(0, space);
}

std::string Command::word() const { return name.substr(name.find(' ') + 1); }

}  // namespace veer
