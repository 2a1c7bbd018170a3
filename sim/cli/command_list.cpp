#include "sim/cli/command.hpp"

namespace veer {

// Each is defined by the file of its name in commands/.
Command completion_command();
Command planners_command();

std::vector<Command> all_commands() {
  return {
      planners_command(),
      {.name = "map", .summary = "Describe, convert and make maps"},
      completion_command(),
  };
}

}  // namespace veer
