#include <fmt/core.h>

#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "config/io/output.hpp"
#include "loop/run_loop.hpp"
#include "picture/run_picture.hpp"
#include "report/run_page.hpp"
#include "run/trace.hpp"
#include "text/json.hpp"
#include "text/numbers.hpp"

namespace veer {
namespace {

constexpr const char* kTraceName = "trace.jsonl";
constexpr const char* kPictureName = "run.png";
constexpr const char* kPlayerName = "run.html";

// The files take their names together at the end, so a failure leaves an earlier run's whole.
RunResult run_into_folder(const Scenario& scenario, const std::filesystem::path& folder,
                          const Invocation& call) {
  OutputFile trace_file(folder / kTraceName);
  OutputFile picture_file(folder / kPictureName);
  OutputFile player_file(folder / kPlayerName);
  TraceWriter trace(trace_file, scenario.actor_count() > 1);
  RunPicture picture(scenario);

  RunResult result = run_scenario(scenario, call.registry(), {&trace, &picture}, call.stop());
  picture_file.write(draw_scene(picture.scene()).png());
  player_file.write(
      run_page(scenario, result, call.registry(), call.program(), call.overrides(), call.stop()));

  const auto files = {&trace_file, &picture_file, &player_file};
  for (OutputFile* const file : files) file->finish();
  throw_if_stopped(call.stop());
  for (OutputFile* const file : files) file->commit();
  return result;
}

void print_run(const Scenario& scenario, const RunResult& result,
               const std::filesystem::path& folder) {
  std::string outcome(name_of(result.outcome));
  if (!result.reason.empty()) outcome += fmt::format(" ({})", result.reason);
  std::vector<std::vector<std::string>> rows{
      {"outcome", outcome},
      {"planner", scenario.planner.name},
      {"time", decimal_text(result.time, 2)},
      {"travelled", travel_text(result)},
      {"planning",
       fmt::format("{}, {}, {} in all, {} at most", count_text(result.replans, "replan"),
                   count_text(result.expansions, "expansion"), duration_text(result.plan_seconds),
                   duration_text(result.plan_seconds_max))}};
  for (const LimitUse& limit : result.limits) {
    rows.push_back({limit.broken ? "broken limit" : "kept limit",
                    fmt::format("{}: used {} of {}", name_of(limit.resource),
                                decimal_text(limit.used, 3), decimal_text(limit.at_most, 3))});
  }
  if (!folder.empty()) {
    rows.push_back({"trace", (folder / kTraceName).string()});
    rows.push_back({"picture", (folder / kPictureName).string()});
    rows.push_back({"player", (folder / kPlayerName).string()});
  }
  print_table(rows);
}

ExitCode perform_run(const Invocation& call) {
  const Scenario scenario = load_scenario(call.text("SCENARIO"), call.overrides());
  print_warnings(scenario.map.warnings);
  const std::filesystem::path folder = call.text("--out");
  const RunResult result = folder.empty() ? run_scenario(scenario, call.registry(), {}, call.stop())
                                          : run_into_folder(scenario, folder, call);
  if (call.json()) {
    print_json(to_json(result));
  } else {
    print_run(scenario, result, folder);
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
