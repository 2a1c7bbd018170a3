#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "cli/written_files.hpp"
#include "config/io/output.hpp"
#include "config/maps/map_file.hpp"
#include "world/planning_grid.hpp"

namespace veer {
namespace {

ExitCode perform_map_convert(const Invocation& call) {
  const QuerySettings settings = read_query_settings(call.overrides());
  const std::vector<std::filesystem::path> outputs = files_of_saved_map(call.text("OUT"));
  std::vector<std::filesystem::path> inputs;
  Map map = load_map(call.text("IN"), settings.planner.options.costs, inputs);
  print_warnings(map.warnings);
  for (const std::filesystem::path& output : outputs) check_not_an_input(output, inputs);
  if (settings.inflation) map.grid = PlanningGrid(map.grid, settings.inflation).costs();
  OutputSet written;
  print_warnings(write_map(map, call.text("OUT"), written));
  commit_unless_stopped(written, call.stop());
  print_written_files(outputs, call.json());
  return ExitCode::kDone;
}

}  // namespace

Command map_convert_command() {
  return {.name = "map convert",
          .summary = "Write a map in another format, inflated if you ask",
          .flags = {file_argument("IN", "A Moving AI .map or a ROS .yaml"),
                    file_argument("OUT", "Ends in .map for Moving AI; .yaml, .pgm or .png for ROS"),
                    set_flag(), json_flag()},
          .examples = {"map convert floor.yaml floor.map", "map convert arena.map ros/arena.png",
                       "map convert floor.yaml costs.yaml --set inflation.radius=0.55"},
          .perform = perform_map_convert};
}

}  // namespace veer
