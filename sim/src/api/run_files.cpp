#include "api/run_files.hpp"

#include "report/run_page.hpp"
#include "run/interrupted.hpp"

namespace veer {

RunFiles::RunFiles(const Scenario& scenario, const Registry& registry,
                   const std::vector<Override>& overrides, const SimulationOptions& options)
    : scenario_(&scenario),
      registry_(&registry),
      overrides_(&overrides),
      options_(options),
      trace_file_(options.out / kTraceFile),
      picture_file_(options.out / kPictureFile),
      player_file_(options.out / kPlayerFile),
      trace_(trace_file_, scenario.actor_count() > 1),
      picture_(scenario) {}

void RunFiles::commit(const RunResult& result) {
  picture_file_.write(draw_scene(picture_.scene()).png());
  player_file_.write(
      run_page(*scenario_, result, *registry_, options_.program, *overrides_, options_.stop));

  const auto files = {&trace_file_, &picture_file_, &player_file_};
  for (OutputFile* const file : files) file->finish();
  throw_if_stopped(options_.stop);
  for (OutputFile* const file : files) file->commit();
}

}  // namespace veer
