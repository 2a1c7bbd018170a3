#include <cmath>

#include <fmt/format.h>

#include <veer/sim/simulation.hpp>

#include "api/run_files.hpp"
#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "text/numbers.hpp"

namespace veer {
namespace {

std::string driving_text(const DrivingMeasures& driving) {
  std::string text = "nothing to keep clear of";
  if (driving.hit) {
    text = fmt::format("hit a {}, closing at {} m/s", name_of(*driving.hit),
                       decimal_text(driving.closing_speed, 2));
  } else if (std::isfinite(driving.clearance)) {
    text = fmt::format("clearance {} m", decimal_text(driving.clearance, 3));
  }
  return fmt::format("{}, peak jerk {} m/s³", text, decimal_text(driving.peak_jerk, 1));
}

std::string arrivals_text(const GroupMeasures& group) {
  std::string text = "not all arrived";
  if (group.makespan && group.sum_of_arrivals)
    text = fmt::format("makespan {}, sum of arrival times {}", *group.makespan,
                       *group.sum_of_arrivals);
  if (group.sum_of_arrivals_bound)
    text += fmt::format(" (the sum cannot be under {})", *group.sum_of_arrivals_bound);
  return text;
}

void print_run(const Simulation& simulation, const SimulationOptions& options) {
  const std::filesystem::path& folder = options.out;
  const RunResult& result = simulation.result();
  std::string outcome(name_of(result.outcome));
  if (!result.reason.empty()) outcome += fmt::format(" ({})", result.reason);
  std::vector<std::vector<std::string>> rows{
      {"outcome", outcome},
      {"planner", simulation.planner_name()},
      {"time", decimal_text(result.time, 2)},
      {"travelled", travel_text(result)},
      {"planning",
       fmt::format("{}, {}, {} in all, {} at most", count_text(result.replans, "replan"),
                   count_text(result.expansions, "expansion"), duration_text(result.plan_seconds),
                   duration_text(result.plan_seconds_max))}};
  if (result.driving) rows.push_back({"driving", driving_text(*result.driving)});
  if (result.group) rows.push_back({"arrivals", arrivals_text(*result.group)});
  for (const LimitUse& limit : result.limits) {
    rows.push_back({limit.broken ? "broken limit" : "kept limit",
                    fmt::format("{}: used {} of {}", name_of(limit.resource),
                                decimal_text(limit.used, 3), decimal_text(limit.at_most, 3))});
  }
  if (!folder.empty()) {
    rows.push_back({"trace", (folder / kTraceFile).string()});
    rows.push_back({"picture", (folder / kPictureFile).string()});
    rows.push_back({"player", (folder / kPlayerFile).string()});
  }
  if (!options.animation.empty()) rows.push_back({"animation", options.animation.string()});
  print_table(rows);
}

ExitCode perform_run(const Invocation& call) {
  const SimulationOptions options{call.settings(), call.text("--out"),    call.stop(),
                                  call.command(),  call.text("--record"), call.text("--animation")};
  Simulation simulation(call.text("SCENARIO"), options, call.registry());
  print_warnings(simulation.warnings());
  const RunResult& result = simulation.run();
  if (call.json()) {
    print_line(result.json());
  } else {
    print_run(simulation, options);
  }
  return result.outcome == RunOutcome::kReached ? ExitCode::kDone : ExitCode::kFailed;
}

}  // namespace

Command run_command() {
  return {.name = "run",
          .summary = "Simulate a scenario",
          .flags = {file_argument("SCENARIO", "A scenario file (.yaml)"),
                    {.name = "--out",
                     .value = "DIR",
                     .help = "Write the trace, a picture and a player of the run to this folder",
                     .completes = Completes::kFolder},
                    {.name = "--record",
                     .value = "FILE",
                     .help = "Write the robot's flight recording to this file, for replay",
                     .completes = Completes::kFile},
                    {.name = "--animation",
                     .value = "FILE",
                     .help = "Write an animation of the run to this .gif file",
                     .completes = Completes::kFile},
                    {.name = "--seed", .value = "N", .help = "Replace the scenario's seed"},
                    planner_flag(),
                    set_flag(),
                    json_flag()},
          .examples = {"run examples/doors.yaml --out out/doors",
                       "run examples/doors.yaml --planner dstar_lite --set agent.sensor.range=3",
                       "run examples/u_trap.yaml --seed 7 --json"},
          .perform = perform_run};
}

}  // namespace veer
