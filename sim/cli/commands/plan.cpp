#include <fmt/format.h>

#include <veer/core/error.hpp>

#include "cli/commands/plan_poses.hpp"
#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "config/io/input.hpp"
#include "config/io/output.hpp"
#include "config/io/words.hpp"
#include "config/maps/map_file.hpp"
#include "picture/route_line.hpp"
#include "picture/scene.hpp"
#include "run/refusal.hpp"
#include "run/stopwatch.hpp"
#include "text/json.hpp"
#include "text/numbers.hpp"
#include "world/planning_grid.hpp"

namespace veer {
namespace {

Cell cell_from_flag(const Invocation& call, const std::string& flag, const Grid& grid) {
  const Point point = call.place(flag).value_or(Place{}).position;
  const Cell cell = grid.frame().cell_at(point);
  if (grid.contains(cell)) return cell;
  throw Error(fmt::format("{} {} is outside the {} map {}, whose corner cells are at {} and {}",
                          flag, point_text(point), size_text(grid.width(), grid.height()),
                          call.text("MAP"), point_text(grid.frame().centre_of(grid.bounds().min)),
                          point_text(grid.frame().centre_of(grid.bounds().max))));
}

// The picture could easily be given the name of a ROS map's own image.
void check_image_name(const std::filesystem::path& image,
                      const std::vector<std::filesystem::path>& inputs) {
  for (const std::filesystem::path& input : inputs) {
    if (std::error_code absent; std::filesystem::equivalent(image, input, absent)) {
      throw Error("--image " + image.string() + " is part of the map; choose another name");
    }
  }
  if (image.has_extension() && extension_of(image) != ".png") {
    throw Error("--image " + image.string() + " must end in .png, the format that is written");
  }
}

std::string plan_status_text(const Plan& plan) {
  if (plan.found()) return std::string(name_of(plan.status()));
  return fmt::format("{} ({})", name_of(plan.status()), name_of(plan.reason()));
}

void print_plan(const Plan& plan, const RouteLine& line, double seconds) {
  std::vector<std::vector<std::string>> rows{{"status", plan_status_text(plan)}};
  if (plan.found()) {
    std::string corners;
    for (const Point corner : line.corners) corners += point_text(corner) + " ";
    rows.push_back({"cost", decimal_text(line.cost, 4)});
    rows.push_back({"length", decimal_text(line.length, 4)});
    rows.push_back({"corners", corners});
  }
  for (const Resource limit : plan.broken_limits()) {
    rows.push_back({"broken limit", std::string(name_of(limit))});
  }
  rows.push_back({"planning", fmt::format("{}, {}", count_text(plan.expansions(), "expansion"),
                                          duration_text(seconds))});
  print_table(rows);
}

Scene plan_scene(const Grid& grid, const Request& request, const Plan& plan,
                 const std::string& planner) {
  const RouteLine line = route_line(plan, grid.frame());
  Scene scene{.caption = fmt::format("{}: {}", planner, count_text(plan.expansions(), "expansion")),
              .grid = &grid,
              .marks = std::vector<std::uint8_t>(grid.cells().size()),
              .tracks = {{.label = "route", .points = line.corners}},
              .goals = {grid.frame().centre_of(request.goal)}};
  if (plan.found()) {
    scene.caption += fmt::format(", length {}, cost {}", decimal_text(line.length, 2),
                                 decimal_text(line.cost, 2));
  } else {
    scene.tracks.front().points = {grid.frame().centre_of(request.start)};
  }
  for (const Cell cell : *request.expanded) {
    if (grid.contains(cell)) scene.marks[grid.index_of(cell)] = kExpandedMark;
  }
  return scene;
}

ExitCode perform_plan(const Invocation& call) {
  std::optional<PoseQuerySettings> poses;
  if (call.place("--from").value_or(Place{}).yaw || call.place("--to").value_or(Place{}).yaw) {
    poses = read_pose_query_settings(call.overrides());
  } else if (call.has("--bound")) {
    throw Error("--bound is for a query with headings: give --from as X,Y,YAW");
  }
  const QuerySettings settings = poses ? *poses : read_query_settings(call.overrides());
  const PlannerSettings& chosen = settings.planner;
  const std::filesystem::path file = call.text("MAP");
  std::vector<std::filesystem::path> inputs;
  Map map = load_map(file, chosen.options.costs, inputs);
  print_warnings(map.warnings);
  check_image_name(call.text("--image"), inputs);

  std::vector<Cell> expanded;
  const Request request{.start = cell_from_flag(call, "--from", map.grid),
                        .goal = cell_from_flag(call, "--to", map.grid),
                        .budget = chosen.budget,
                        .stop = call.stop(),
                        .expanded = call.has("--image") ? &expanded : nullptr};
  const PlanningGrid grid(std::move(map.grid), settings.inflation);
  if (poses) return plan_poses(call, grid.costs(), map.y_axis, *poses);
  const auto planner = call.registry().make(chosen.name, grid.costs(), chosen.options);
  Plan plan;
  const double seconds = seconds_taken([&] { planner->plan(request, plan); });
  throw_if_refused(chosen.name, *planner, request, plan);

  if (call.has("--image")) {
    Scene scene = plan_scene(grid.costs(), request, plan, chosen.name);
    scene.title = file.stem().string() + ": " + plan_status_text(plan);
    scene.y_axis = map.y_axis;
    write_file(call.text("--image"), draw_scene(scene).png());
  }
  if (call.json()) {
    Json answer = to_json(plan, grid.costs().frame());
    answer["seconds"] = seconds;
    print_json(answer);
  } else {
    print_plan(plan, route_line(plan, grid.costs().frame()), seconds);
  }
  return plan.found() ? ExitCode::kDone : ExitCode::kFailed;
}

}  // namespace

Command plan_command() {
  return {
      .name = "plan",
      .summary = "Find one route on a map",
      .flags = {file_argument("MAP", "A Moving AI .map or a ROS .yaml"),
                {"--from", "X,Y[,YAW]",
                 "The start, in map coordinates. With a heading in radians, it plans for the body "
                 "that --set agent.* describes",
                 true},
                {"--to", "X,Y[,YAW]", "The goal, in map coordinates", true},
                {"--bound", "B",
                 "With headings: improve the route until it costs at most B times the least"},
                {.name = "--image",
                 .value = "FILE",
                 .help = "Draw the route and the expanded cells to this PNG file",
                 .completes = Completes::kFile},
                planner_flag(),
                set_flag(),
                json_flag()},
      .examples =
          {"plan examples/maps/warehouse.yaml --from 1,1 --to 18,10 --image route.png",
           "plan floor.yaml --from -1.5,2 --to 8,3.25 --set inflation.robot_radius=0.22",
           "plan arena.map --from 1,11 --to 47,46 --planner astar --json",
           "plan floor.yaml --from 1,1,0 --to 8,3,3.14 --set agent.model=car --image route.png"},
      .perform = perform_plan};
}

}  // namespace veer
