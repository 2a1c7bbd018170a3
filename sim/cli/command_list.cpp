#include "cli/command.hpp"

namespace veer {

// Each is defined by the file of its name in commands/.
Command check_command();
Command compare_command();
Command completion_command();
Command map_build_command();
Command map_convert_command();
Command map_generate_command();
Command map_info_command();
Command merge_command();
Command plan_command();
Command planners_command();
Command replay_command();
Command run_command();

std::vector<Command> all_commands() {
  return {
      run_command(),        replay_command(),
      plan_command(),       check_command(),
      compare_command(),    merge_command(),
      planners_command(),   {.name = "map", .summary = "Describe, convert and make maps"},
      map_info_command(),   map_convert_command(),
      map_build_command(),  map_generate_command(),
      completion_command(),
  };
}

}  // namespace veer
