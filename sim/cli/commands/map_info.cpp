#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "config/io/words.hpp"
#include "config/maps/map_file.hpp"
#include "text/json.hpp"
#include "text/numbers.hpp"
#include "world/planning_grid.hpp"

namespace veer {
namespace {

Json map_info_json(const Grid& grid) {
  const Pose origin = grid.frame().origin();
  const CellCounts counts = count_cells(grid);
  return Json::object({{"width", grid.width()},
                       {"height", grid.height()},
                       {"resolution", grid.frame().resolution()},
                       {"origin", Json::array({origin.x, origin.y, origin.yaw})},
                       {"free", counts.free},
                       {"occupied", counts.occupied},
                       {"unknown", counts.unknown},
                       {"graded", counts.graded}});
}

void print_map_info(const Grid& grid, YAxis y_axis) {
  const Frame& frame = grid.frame();
  const CellCounts counts = count_cells(grid);
  const auto with_share = [&](std::int64_t count) {
    const double share = static_cast<double>(count) / grid.width() / grid.height();
    return std::to_string(count) + " (" + decimal_text(100 * share, 1) + "%)";
  };
  print_table({{"size", size_text(grid.width(), grid.height()) + " cells"},
               {"resolution", number_text(frame.resolution())},
               {"origin", point_text(frame.origin().position()) + ", yaw " +
                              decimal_text(frame.origin().yaw)},
               {"cell centres", point_text(frame.centre_of(grid.bounds().min)) + " to " +
                                    point_text(frame.centre_of(grid.bounds().max)) +
                                    (y_axis == YAxis::kUp ? ", y up" : ", y down")},
               {"free", with_share(counts.free)},
               {"occupied", with_share(counts.occupied)},
               {"unknown", with_share(counts.unknown)},
               {"graded", with_share(counts.graded)}});
}

ExitCode perform_map_info(const Invocation& call) {
  const QuerySettings settings = read_query_settings(call.overrides());
  std::vector<std::filesystem::path> inputs;
  Map map = load_map(call.text("MAP"), settings.planner.options.costs, inputs);
  print_warnings(map.warnings);
  const PlanningGrid grid(std::move(map.grid), settings.inflation);
  if (call.json()) {
    print_json(map_info_json(grid.costs()));
  } else {
    print_map_info(grid.costs(), map.y_axis);
  }
  return ExitCode::kDone;
}

}  // namespace

Command map_info_command() {
  return {
      .name = "map info",
      .summary = "Show a map's size, its frame and how many cells are free",
      .flags = {file_argument("MAP", "A Moving AI .map or a ROS .yaml"), set_flag(), json_flag()},
      .examples = {"map info floor.yaml",
                   "map info floor.yaml --set inflation.robot_radius=0.22 "
                   "--set inflation.radius=0.55 --json"},
      .perform = perform_map_info};
}

}  // namespace veer
