#include "report/run_page.hpp"

#include <veer/core/version.hpp>

#include "compare/store/machine.hpp"
#include "replay/recorder.hpp"
#include "report/page.hpp"
#include "text/json.hpp"
#include "text/shell_words.hpp"

namespace veer {

std::string run_page(const Scenario& scenario, const RunResult& result, const Registry& registry,
                     const std::string& program, const std::vector<Override>& overrides,
                     const std::stop_token& stop) {
  constexpr std::size_t kRunReplayBytes = 4'000'000;
  const std::string command =
      shell_word(program) + " run " + shell_path(scenario.file) + set_flags(overrides);
  Json data = to_json(result);
  data.update({{"title", scenario.file.filename().string()},
               {"planner", scenario.planner.name},
               {"veer", version()},
               {"machine", to_json(this_machine(1))},
               {"command", command},
               {"replay", record_replay(scenario, registry, kRunReplayBytes, stop)}});
  return page_with(data);
}

}  // namespace veer
