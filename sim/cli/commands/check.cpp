#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "queries/replay.hpp"
#include "text/json.hpp"
#include "text/numbers.hpp"

namespace veer {
namespace {

constexpr int kMostMismatchesShown = 10;

std::string mismatch_text(const QueryFile& file, const Answer& answer) {
  const Query& query = *answer.query;
  const Plan& plan = *answer.plan;
  return fmt::format("{}:{}: expected {}, but got {}", file.file.string(), query.line,
                     query.cost ? decimal_text(*query.cost, 4) : "no route",
                     answer.cost
                         ? decimal_text(*answer.cost, 4)
                         : fmt::format("{} ({})", name_of(plan.status()), name_of(plan.reason())));
}

ExitCode perform_check(const Invocation& call) {
  const QuerySettings settings = read_query_settings(call.overrides());
  const QueryFile file =
      load_queries(call.text("QUERIES"), call.text("--map"), settings.planner.options.costs);
  print_warnings(file.map.warnings);

  int shown = 0;
  const ReplayResult result =
      replay_queries(file, settings, call.registry(), call.stop(), [&](const Answer& answer) {
        if (answer.matches || shown == kMostMismatchesShown) return;
        ++shown;
        print_note(mismatch_text(file, answer));
      });
  if (result.mismatches > shown) print_note(fmt::format("and {} more", result.mismatches - shown));

  if (call.json()) {
    print_json(Json::object({{"queries", result.queries},
                             {"mismatches", result.mismatches},
                             {"expansions", result.expansions},
                             {"seconds", result.seconds},
                             {"setup_seconds", result.setup_seconds}}));
  } else {
    print_table({{"planner", settings.planner.name},
                 {"queries", std::to_string(result.queries)},
                 {"mismatches", std::to_string(result.mismatches)},
                 {"planning", fmt::format("{} expansions, {}, after {} of setup", result.expansions,
                                          duration_text(result.seconds),
                                          duration_text(result.setup_seconds))}});
  }
  return result.mismatches == 0 ? ExitCode::kDone : ExitCode::kFailed;
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .summary = "Answer a benchmark file and compare each cost",
          .flags = {file_argument("QUERIES", "A Moving AI or GPPC version 2 .scen file"),
                    {.name = "--map",
                     .value = "MAP",
                     .help = "Use this map instead of the one that the file names",
                     .completes = Completes::kFile},
                    planner_flag(),
                    set_flag(),
                    json_flag()},
          .examples = {"check arena.map.scen --planner jps",
                       "check depot.scen --map depot.yaml --set costs.unknown=blocked "
                       "--set 'inflation={robot_radius: 0.22, radius: 0.55}'"},
          .perform = perform_check};
}

}  // namespace veer
