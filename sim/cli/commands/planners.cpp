#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "text/json.hpp"

namespace veer {
namespace {

Json planner_json(const Registry::Entry& entry) {
  const Traits& traits = entry.traits;
  return Json::object({{"name", entry.name},
                       {"exact", traits.exact},
                       {"complete", traits.complete},
                       {"incremental", traits.incremental},
                       {"graded", traits.graded},
                       {"all_moves", traits.all_moves},
                       {"terrain", traits.terrain},
                       {"altitude", traits.altitude},
                       {"turns", traits.turns},
                       {"several_goals", traits.several_goals},
                       {"limits", traits.limits},
                       {"summary", entry.summary}});
}

ExitCode list_planners(const Invocation& call) {
  const auto entries = call.registry().entries();
  if (call.json()) {
    Json list = Json::array();
    for (const Registry::Entry& entry : entries) list.push_back(planner_json(entry));
    print_json(list);
    return ExitCode::kDone;
  }
  const auto mark = [](bool holds) { return holds ? "yes" : "no"; };
  std::vector<std::vector<std::string>> rows{{"name", "exact", "complete", "incremental"}};
  for (const Registry::Entry& entry : entries) {
    rows.push_back({entry.name, mark(entry.traits.exact), mark(entry.traits.complete),
                    mark(entry.traits.incremental), entry.summary});
  }
  print_table(rows);
  return ExitCode::kDone;
}

}  // namespace

Command planners_command() {
  return {.name = "planners",
          .summary = "List the planners and what each guarantees",
          .flags = {json_flag()},
          .examples = {"planners", "planners --json"},
          .perform = list_planners};
}

}  // namespace veer
