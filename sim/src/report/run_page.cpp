#include "report/run_page.hpp"

#include <veer/core/version.hpp>

#include "compare/store/machine.hpp"
#include "replay/recorder.hpp"
#include "report/page.hpp"
#include "text/shell_words.hpp"

namespace veer {

std::string run_page(const Scenario& scenario, const RunResult& result, const Registry& registry,
                     const std::string& program, const std::vector<Override>& overrides,
                     const std::stop_token& stop) {
  constexpr std::size_t kRunReplayBytes = 4'000'000;
  const std::string command =
      shell_word(program) + " run " + shell_path(scenario.file) + set_flags(overrides);
  return page_with(to_json(result)
                       .set("title", scenario.file.filename().string())
                       .set("planner", scenario.planner.name)
                       .set("veer", version())
                       .set("machine", to_json(this_machine(1)))
                       .set("command", command)
                       .set("replay", record_replay(scenario, registry, kRunReplayBytes, stop)));
}

}  // namespace veer
