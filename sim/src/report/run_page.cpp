#include "report/run_page.hpp"

#include <veer/core/version.hpp>

#include "compare/store/machine.hpp"
#include "replay/agent_names.hpp"
#include "report/page.hpp"
#include "text/json.hpp"
#include "text/shell_words.hpp"

namespace veer {

std::string run_page(const Scenario& scenario, const RunResult& result, const std::string& replay,
                     const std::string& program, const std::vector<Override>& overrides) {
  const std::string command =
      shell_word(program) + " run " + shell_path(scenario.file) + set_flags(overrides);
  Json data = to_json(result);
  data.update({{"title", scenario.file.filename().string()},
               {"planner", planned_by(scenario)},
               {"veer", version()},
               {"machine", to_json(this_machine(1))},
               {"command", command},
               {"replay", replay}});
  return page_with(data);
}

std::string playback_page(const std::filesystem::path& file, const Playback& playback,
                          const std::string& program) {
  return page_with({{"title", file.filename().string()},
                    {"planner", playback.planner},
                    {"veer", version()},
                    {"steps", playback.steps},
                    {"from", playback.from},
                    {"mismatches", playback.different},
                    {"verdict", verdict_text(playback)},
                    {"warnings", playback.warnings},
                    {"command", shell_word(program) + " replay " + shell_path(file)},
                    {"replay", playback.player}});
}

}  // namespace veer
