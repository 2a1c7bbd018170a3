#include <algorithm>

#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "replay/playback.hpp"
#include "report/run_page.hpp"
#include "run/interrupted.hpp"
#include "text/json.hpp"
#include "text/numbers.hpp"

namespace veer {
namespace {

constexpr const char* kReplayTraceName = "replay.jsonl";
constexpr const char* kReplayPlayerName = "replay.html";
constexpr std::size_t kDifferencesListed = 5;

Playback play_into_folder(const std::filesystem::path& file, const std::filesystem::path& folder,
                          const Invocation& call) {
  for (const char* const name : {kReplayTraceName, kReplayPlayerName})
    check_not_an_input(folder / name, {&file, 1});
  OutputFile trace(folder / kReplayTraceName);
  OutputFile player(folder / kReplayPlayerName);
  Playback playback = play_back(file, call.registry(), &trace, call.stop());
  player.write(playback_page(file, playback, call.command()));
  for (OutputFile* const output : {&trace, &player}) output->finish();
  throw_if_stopped(call.stop());
  for (OutputFile* const output : {&trace, &player}) output->commit();
  return playback;
}

std::string drive_command_text(const DriveCommand& command) {
  std::string text = fmt::format("{} m/s, {} rad/s, {}", command.velocity().linear,
                                 command.velocity().angular, name_of(command.status()));
  if (command.reason() != DriveReason::kNone)
    text += fmt::format(" ({})", name_of(command.reason()));
  return text;
}

void print_playback(const Playback& playback, const std::filesystem::path& folder) {
  std::vector<std::vector<std::string>> rows{
      {"replayed", fmt::format("{}, from t = {} to {} s", count_text(playback.steps, "step"),
                               decimal_text(playback.from, 3), decimal_text(playback.to, 3))},
      {"ends", std::string(name_of(playback.last_status))},
      {"commands", verdict_text(playback)}};
  const std::size_t listed = std::min(playback.differences.size(), kDifferencesListed);
  for (const Difference& difference : std::span(playback.differences).first(listed)) {
    rows.push_back({"differs", fmt::format("for {} from step {}, t = {} s",
                                           count_text(difference.steps, "step"), difference.step,
                                           decimal_text(difference.from, 3))});
    rows.push_back({"  recorded", drive_command_text(difference.recorded)});
    rows.push_back({"  replayed", drive_command_text(difference.replayed)});
  }
  if (listed < playback.differences.size())
    rows.push_back({"differs", fmt::format("in {} more; --json lists them",
                                           playback.differences.size() - listed)});
  if (listed > 0)
    rows.push_back({"at most by",
                    fmt::format("{:.3g} m/s and {:.3g} rad/s", playback.largest_difference.linear,
                                playback.largest_difference.angular)});
  if (!folder.empty()) {
    rows.push_back({"trace", (folder / kReplayTraceName).string()});
    rows.push_back({"player", (folder / kReplayPlayerName).string()});
  }
  print_table(rows);
}

ExitCode perform_replay(const Invocation& call) {
  const std::filesystem::path file = call.text("RECORDING");
  const std::filesystem::path folder = call.text("--out");
  const Playback playback = folder.empty() ? play_back(file, call.registry(), nullptr, call.stop())
                                           : play_into_folder(file, folder, call);
  print_warnings(playback.warnings);
  if (call.json()) {
    print_json(to_json(playback));
  } else {
    print_playback(playback, folder);
  }
  return playback.different == 0 ? ExitCode::kDone : ExitCode::kFailed;
}

}  // namespace

Command replay_command() {
  return {.name = "replay",
          .summary = "Feed a flight recording to a Navigator, and compare the commands",
          .flags = {file_argument("RECORDING",
                                  "From Navigator::copy_recording(), or from run --record"),
                    {.name = "--out",
                     .value = "DIR",
                     .help = "Write a player and a trace of the replay to this folder",
                     .completes = Completes::kFolder},
                    json_flag()},
          .examples = {"replay incident.veer", "replay incident.veer --out out/incident"},
          .perform = perform_replay};
}

}  // namespace veer
