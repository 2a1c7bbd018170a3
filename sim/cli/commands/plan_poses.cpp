#include "cli/commands/plan_poses.hpp"

#include <fmt/format.h>

#include <veer/core/error.hpp>

#include "cli/console.hpp"
#include "config/io/output.hpp"
#include "core/plane.hpp"
#include "picture/scene.hpp"
#include "run/interrupted.hpp"
#include "run/stopwatch.hpp"
#include "text/json.hpp"
#include "text/numbers.hpp"

namespace veer {
namespace {

std::string pose_status_text(const PosePlan& plan) {
  if (plan.found()) return std::string(name_of(plan.status()));
  return fmt::format("{} ({})", name_of(plan.status()), name_of(plan.reason()));
}

// As in "forward 3.2, reverse 0.8".
std::string legs_text(const Trajectory& trajectory) {
  const std::span<const Pose> poses = trajectory.poses();
  const std::span<const Gear> gears = trajectory.gears();
  std::string text;
  double amount = 0;
  for (std::size_t i = 1; i < poses.size(); ++i) {
    const bool spins = gears[i] == Gear::kSpin;
    amount += spins ? wrapped(poses[i].yaw - poses[i - 1].yaw)
                    : norm(poses[i].position() - poses[i - 1].position());
    if (i + 1 < poses.size() && gears[i + 1] == gears[i]) continue;
    text += fmt::format("{}{} {}{}", text.empty() ? "" : ", ", name_of(gears[i]),
                        decimal_text(amount, 2), spins ? " rad" : "");
    amount = 0;
  }
  return text;
}

void print_pose_plan(const PosePlan& plan, std::int64_t expansions, double seconds) {
  std::vector<std::vector<std::string>> rows{{"status", pose_status_text(plan)}};
  if (plan.found()) {
    rows.push_back(
        {"cost", plan.bound() == 1
                     ? decimal_text(plan.cost(), 4) + ", the least"
                     : fmt::format("{}, at most {} times the least", decimal_text(plan.cost(), 4),
                                   decimal_text(std::ceil(plan.bound() * 100) / 100, 2))});
    rows.push_back({"length", decimal_text(plan.trajectory().length(), 4)});
    rows.push_back({"legs", legs_text(plan.trajectory())});
  }
  rows.push_back({"planning", fmt::format("{}, {}", count_text(expansions, "expansion"),
                                          duration_text(seconds))});
  print_table(rows);
}

Json pose_plan_json(const PosePlan& plan, const Frame& frame) {
  Json poses = Json::array();
  Json gears = Json::array();
  Path cells;
  for (const Pose pose : plan.trajectory().poses()) {
    poses.push_back({pose.x, pose.y, pose.yaw});
    cells.extend_to(frame.cell_at(pose.position()));
  }
  for (const Gear gear : plan.trajectory().gears()) gears.push_back(name_of(gear));
  Json path = Json::array();
  for (const Point point : centres_of(cells.cells(), frame)) path.push_back(point_json(point));
  const auto if_found = [&](double value) { return plan.found() ? Json(value) : Json(); };
  return Json::object({{"status", name_of(plan.status())},
                       {"reason", plan.found() ? Json() : Json(name_of(plan.reason()))},
                       {"cost", if_found(plan.cost())},
                       {"bound", if_found(plan.bound())},
                       {"length", if_found(plan.trajectory().length())},
                       {"path", std::move(path)},
                       {"poses", std::move(poses)},
                       {"gears", std::move(gears)}});
}

// The footprint is drawn at both ends, at each change of gear, and as it moves on by its radius.
Scene pose_scene(const Grid& grid, const PoseRequest& request, const Footprint& footprint,
                 const Trajectory& trajectory) {
  const std::span<const Pose> poses = trajectory.poses();
  const double radius = footprint.circumscribed_radius();
  Scene scene{.title = {},
              .grid = &grid,
              .tracks = {{.label = "route", .points = {request.start.position()}}},
              .goals = {request.goal.position()}};
  scene.moment.swept.push_back(outline_at(footprint, request.start));
  double moved = 0;
  for (std::size_t i = 1; i < poses.size(); ++i) {
    scene.tracks.front().points.push_back(poses[i].position());
    moved += norm(poses[i].position() - poses[i - 1].position()) +
             radius * std::abs(wrapped(poses[i].yaw - poses[i - 1].yaw));
    const bool stops = i + 1 == poses.size() || trajectory.gears()[i + 1] != trajectory.gears()[i];
    if (!stops && moved < std::max(radius, trajectory.length() / 200)) continue;
    scene.moment.swept.push_back(outline_at(footprint, poses[i]));
    moved = 0;
  }
  if (poses.empty()) scene.moment.swept.push_back(outline_at(footprint, request.goal));
  return scene;
}

PoseRequest pose_request(const Invocation& call, const PoseQuerySettings& settings) {
  const Place from = call.place("--from").value_or(Place{});
  const Place to = call.place("--to").value_or(Place{});
  if (!from.yaw) throw Error("--to has a heading, so --from needs one too: X,Y,YAW");
  if (call.has("--planner")) {
    throw Error("--planner chooses among the grid planners; leave it out to plan with headings");
  }
  return {.start = {from.position.x, from.position.y, *from.yaw},
          .goal = {to.position.x, to.position.y, to.yaw.value_or(0)},
          .tolerance = settings.tolerance,
          .heading_tolerance = to.yaw ? settings.heading_tolerance : std::numbers::pi,
          .budget = settings.planner.budget,
          .stop = call.stop()};
}

}  // namespace

ExitCode plan_poses(const Invocation& call, const Grid& costs, YAxis y_axis,
                    const PoseQuerySettings& settings) {
  const PoseRequest request = pose_request(call, settings);
  const double wanted = call.number("--bound").value_or(HUGE_VAL);
  if (wanted < 1) throw Error("--bound must be 1 or more, not '" + call.text("--bound") + "'");
  PosePlanner planner(costs, settings.body);
  PosePlan plan;
  std::int64_t expansions = 0;
  const double seconds = seconds_taken([&] {
    do {
      planner.plan(request, plan);
      expansions += plan.expansions();
    } while (plan.improvable() && plan.bound() > wanted && !request.stop.stop_requested());
  });
  throw_if_stopped(call.stop());

  if (call.has("--image")) {
    Scene scene = pose_scene(costs, request, settings.body.footprint, plan.trajectory());
    scene.title =
        std::filesystem::path(call.text("MAP")).stem().string() + ": " + pose_status_text(plan);
    scene.caption = count_text(expansions, "expansion");
    if (plan.found()) {
      scene.caption +=
          fmt::format(", length {}, cost {}", decimal_text(plan.trajectory().length(), 2),
                      decimal_text(plan.cost(), 2));
    }
    scene.y_axis = y_axis;
    write_file(call.text("--image"), draw_scene(scene).png());
  }
  if (call.json()) {
    Json answer = pose_plan_json(plan, costs.frame());
    answer["expansions"] = expansions;
    answer["seconds"] = seconds;
    print_json(answer);
  } else {
    print_pose_plan(plan, expansions, seconds);
  }
  return plan.found() ? ExitCode::kDone : ExitCode::kFailed;
}

}  // namespace veer
