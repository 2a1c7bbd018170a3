#include "replay/playback.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include <veer/core/error.hpp>

#include "config/io/input.hpp"
#include "core/plane.hpp"
#include "replay/recorder.hpp"
#include "run/interrupted.hpp"
#include "run/result.hpp"
#include "text/json.hpp"
#include "text/numbers.hpp"

namespace veer {
namespace {

constexpr std::size_t kPlaybackPlayerBytes = 8'000'000;

// The map as it is once it has done growing, since the player's keeps one size.
Grid fully_grown_map(std::string_view bytes) {
  recording::Reader reader(bytes);
  Grid map = reader.map();
  while (const std::optional<recording::Entry> entry = reader.next()) {
    if (const auto* const growth = std::get_if<recording::Grow>(&*entry)) map.grow(growth->box);
  }
  map.fill(map.bounds(), kUnknown);
  return map;
}

// Shows the steps of a replay to the player as the ticks of a run.
class PlaybackPlayer {
 public:
  explicit PlaybackPlayer(std::string_view bytes) : map_(fully_grown_map(bytes)) {}

  void add(const recording::Replay& replay) {
    const RobotState& state = replay.recorded().state;
    // The player's clock starts at 0 and only goes forward.
    const double elapsed = state.time - last_time_;
    if (tick_.robot != nullptr)
      tick_.time += elapsed > 0 && elapsed < 1e6 ? elapsed : replay.reader().options().period;
    last_time_ = state.time;
    const Navigator& navigator = replay.navigator();
    robot_ = {.footprint = &replay.footprint(),
              .velocity = state.velocity,
              .sensed = &state,
              .command = replay.command(),
              .navigator = &navigator};
    tick_.robot = &robot_;
    if (is_finite(state.pose)) {
      tick_.position = state.pose.position();
      tick_.yaw = state.pose.yaw;
    }
    tick_.state = name_of(replay.command().status());
    tick_.world = tick_.belief = tick_.costs = &shown(navigator.map().grid());
    tick_.plan_cost = navigator.route_cost();
    const std::int64_t before = std::exchange(routes_, navigator.statistics().routes);
    tick_.replanned = before > 0 && routes_ > before;
    recorder_.on_tick(tick_);
  }

  std::string finish() {
    recorder_.on_end(tick_, {});
    return recorder_.text();
  }

 private:
  const Grid& shown(const Grid& grid) {
    const Cell corner = map_.frame().cell_at(grid.frame().centre_of({0, 0}));
    for (int y = 0; y < grid.height(); ++y) {
      const Cell first = corner + Offset{0, y};
      if (!std::ranges::equal(grid.row(y), map_.row(first.y).subspan(first.x, grid.width())))
        map_.set_row(first, grid.row(y));
    }
    return map_;
  }

  Grid map_;
  ReplayRecorder recorder_{
      {.y_axis = YAxis::kUp, .bytes = kPlaybackPlayerBytes, .knows_world = false}};
  Tick tick_{.yaw = 0};
  RobotTick robot_;
  double last_time_ = 0;
  std::int64_t routes_ = 0;
};

Json command_json(const DriveCommand& command) {
  return {{"velocity", {command.velocity().linear, command.velocity().angular}},
          {"state", name_of(command.status())},
          {"reason",
           command.reason() == DriveReason::kNone ? Json() : Json(name_of(command.reason()))}};
}

std::string playback_line(const recording::Replay& replay) {
  const RobotState& state = replay.recorded().state;
  const auto velocity_json = [](const DriveCommand& command) {
    return point_json({command.velocity().linear, command.velocity().angular});
  };
  const DriveCommand command = replay.command();
  Json line{{"t", decimal_json(state.time)},
            {"pose", point_json(state.pose.position())},
            {"state", name_of(command.status())}};
  line["pose"].push_back(decimal_json(state.pose.yaw));
  if (command.reason() != DriveReason::kNone) line["reason"] = name_of(command.reason());
  line["command"] = velocity_json(command);
  if (const auto& recorded = replay.recorded().command;
      recorded && !recording::is_same_command(*recorded, command)) {
    line["recorded"] = velocity_json(*recorded);
    line["recorded_state"] = name_of(recorded->status());
  }
  line["tracks"] = json_list(replay.navigator().tracks(), [](const Track& track) {
    return Json{{"id", track.id},
                {"position", point_json(track.position)},
                {"velocity", point_json(track.velocity)},
                {"radius", decimal_json(track.radius)},
                {"unseen_for", decimal_json(track.unseen_for)}};
  });
  return six_decimal_text(line) + '\n';
}

void compare_step(const recording::Replay& replay, Playback& playback) {
  const double time = replay.recorded().state.time;
  const std::int64_t step = playback.steps++;
  if (step == 0) playback.from = time;
  playback.to = time;
  const DriveCommand command = replay.command();
  playback.last_status = command.status();
  const std::optional<DriveCommand>& recorded = replay.recorded().command;
  if (!recorded) return;
  ++playback.compared;
  if (recording::is_same_command(*recorded, command)) return;
  ++playback.different;
  Velocity& largest = playback.largest_difference;
  largest = {
      std::max(largest.linear, std::abs(command.velocity().linear - recorded->velocity().linear)),
      std::max(largest.angular,
               std::abs(command.velocity().angular - recorded->velocity().angular))};
  std::vector<Difference>& differences = playback.differences;
  if (differences.empty() || differences.back().step + differences.back().steps < step) {
    differences.push_back({.step = step, .from = time, .recorded = *recorded, .replayed = command});
  }
  ++differences.back().steps;
  differences.back().to = time;
}

bool is_inexact(recording::ReplayStart start) {
  return start == recording::ReplayStart::kOtherBuild ||
         start == recording::ReplayStart::kDamagedState;
}

Playback play_bytes(std::string_view bytes, const Registry& registry,
                    const std::function<void(const std::string&)>& write,
                    const std::stop_token& stop) {
  recording::Replay replay(bytes, registry);
  std::optional<PlaybackPlayer> player;
  if (write) player.emplace(bytes);
  Playback playback{.planner = replay.reader().options().planner};
  while (replay.step()) {
    throw_if_stopped(stop);
    compare_step(replay, playback);
    if (!player) continue;
    player->add(replay);
    write(playback_line(replay));
  }
  playback.start = replay.start();
  playback.is_cut = replay.reader().is_cut();
  playback.warnings = replay.reader().warnings();
  if (playback.steps == 0) {
    throw Error(playback.is_cut ? "it is cut off before the end of its first step"
                                : "it holds no step; if the robot took any, raise recorder.bytes");
  }
  if (playback.is_cut)
    playback.warnings.push_back("it is cut off; replayed the " +
                                count_text(playback.steps, "step") + " before the cut");
  if (is_inexact(playback.start)) {
    playback.warnings.push_back(
        fmt::format("the saved state {}, so the replay starts from the map and the mission alone, "
                    "and its commands may differ",
                    playback.start == recording::ReplayStart::kOtherBuild
                        ? "is from another build of Veer"
                        : "or what comes before it is damaged"));
  }
  if (player) playback.player = player->finish();
  return playback;
}

}  // namespace

Playback play_back(const std::filesystem::path& file, const Registry& registry, OutputFile* trace,
                   const std::stop_token& stop) {
  const std::string bytes = read_bytes(file, 2 * kMaxBulkBytes);
  bool is_writing = false;  // The trace's errors name the trace.
  std::function<void(const std::string&)> write;
  if (trace != nullptr) {
    write = [&](const std::string& line) {
      is_writing = true;
      trace->write(line);
      is_writing = false;
    };
  }
  try {
    Playback playback = play_bytes(bytes, registry, write, stop);
    for (std::string& warning : playback.warnings) warning.insert(0, file.string() + ": ");
    return playback;
  } catch (const Error& error) {
    if (is_writing) throw;
    fail_in(file, error.what());
  }
}

std::string verdict_text(const Playback& playback) {
  if (playback.compared == 0) return "no commands were recorded";
  if (playback.different == 0) return fmt::format("all {} the same as recorded", playback.compared);
  return fmt::format("{} of {} differ, first {} s into the recording", playback.different,
                     playback.compared,
                     decimal_text(playback.differences.front().from - playback.from, 3));
}

Json to_json(const Playback& playback) {
  const auto difference_json = [](const Difference& difference) {
    return Json{{"step", difference.step},
                {"steps", difference.steps},
                {"from", difference.from},
                {"to", difference.to},
                {"recorded", command_json(difference.recorded)},
                {"replayed", command_json(difference.replayed)}};
  };
  const char* const start = is_inexact(playback.start) ? "map_and_mission"
                            : playback.start == recording::ReplayStart::kBeginning ? "beginning"
                                                                                   : "saved_state";
  return {{"steps", playback.steps},
          {"from", playback.from},
          {"to", playback.to},
          {"start", start},
          {"cut", playback.is_cut},
          {"state", name_of(playback.last_status)},
          {"compared", playback.compared},
          {"mismatches", playback.different},
          {"largest_difference",
           {playback.largest_difference.linear, playback.largest_difference.angular}},
          {"differences", json_list(playback.differences, difference_json)}};
}

}  // namespace veer
