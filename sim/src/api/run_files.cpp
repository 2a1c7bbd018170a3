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
      picture_(scenario) {
  if (!scenario.robots().empty()) player_.emplace(replay_options(scenario, kRunReplayBytes));
}

std::vector<RunObserver*> RunFiles::observers() {
  std::vector<RunObserver*> list{&trace_, &picture_};
  if (player_) list.push_back(&*player_);
  return list;
}

void RunFiles::commit(const RunResult& result) {
  picture_file_.write(draw_scene(picture_.scene()).png());
  const std::string replay =
      player_ ? player_->text()
              : record_replay(*scenario_, *registry_, kRunReplayBytes, options_.stop);
  player_file_.write(run_page(*scenario_, result, replay, options_.program, *overrides_));

  const auto files = {&trace_file_, &picture_file_, &player_file_};
  for (OutputFile* const file : files) file->finish();
  throw_if_stopped(options_.stop);
  for (OutputFile* const file : files) file->commit();
}

}  // namespace veer
