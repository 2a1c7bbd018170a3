#include "picture/run_animation.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "picture/gif.hpp"
#include "replay/agent_names.hpp"
#include "run/interrupted.hpp"

namespace veer {
namespace {

constexpr std::size_t kMostStills = 240;
constexpr int kAnimatedMapPixels = 900;
constexpr std::size_t kAnimatedReturns = 120;
// A robot is shown at its true speed where that is within these, in seconds a still.
constexpr double kShortestStill = 0.04;
constexpr double kLongestStill = 0.12;
constexpr double kLastStill = 2;

}  // namespace

void RunAnimation::on_tick(const Tick& tick) {
  const bool is_first = now_.agents.empty();
  const bool is_new_moment = !is_first && tick.time != now_.time;
  if (is_new_moment && moment_++ % stride_ == 0) keep_still();
  if ((is_first || is_new_moment) && moment_ % stride_ == 0) look(tick);

  whole_.on_tick(tick);
  now_.time = tick.time;
  now_.agents.resize(whole_.scene().tracks.size());
  AgentStill& agent = now_.agents[tick.agent];
  agent = {whole_.scene().tracks[tick.agent].points.size()};
  if (tick.robot != nullptr) {
    now_.robots.show(tick, kAnimatedReturns);
    now_.robots.time.reset();
    agent.route = now_.robots.robots[tick.agent].route;
  } else if (tick.route != nullptr) {
    agent.route = centres_of(tick.route->corners(), tick.world->frame());
  }
}

void RunAnimation::on_end(const Tick& last, const RunResult& result) {
  whole_.on_end(last, result);
  look(last);
  now_.robots.touch = whole_.scene().moment.touch;
  stills_.push_back(now_);
}

void RunAnimation::look(const Tick& tick) {
  const std::span<const CellCost> world = tick.world->cells();
  if (costs_.empty()) {
    costs_.assign(scenario_->map.grid.cells().begin(), scenario_->map.grid.cells().end());
    unseen_.resize(costs_.size());
  }
  for (std::uint32_t index = 0; index < costs_.size(); ++index) {
    const bool unseen = !tick.has_seen(index);
    if (world[index] == costs_[index] && unseen == unseen_[index]) continue;
    costs_[index] = world[index];
    unseen_[index] = unseen;
    now_.changes.push_back({index, world[index], unseen});
  }
}

void RunAnimation::keep_still() {
  stills_.push_back(now_);
  now_.changes.clear();
  // An odd count, so that the last one stays.
  if (stills_.size() <= kMostStills) return;
  std::vector<Still> kept{std::move(stills_.front())};
  for (std::size_t i = 2; i < stills_.size(); i += 2) {
    const std::vector<CellChange>& dropped = stills_[i - 1].changes;
    std::vector<CellChange>& changes = kept.emplace_back(std::move(stills_[i])).changes;
    changes.insert(changes.begin(), dropped.begin(), dropped.end());
  }
  stills_ = std::move(kept);
  stride_ *= 2;
}

void RunAnimation::for_each_scene(
    const std::function<void(const Scene&, std::size_t)>& visit) const {
  const Scene& whole = whole_.scene();
  Grid grid = scenario_->map.grid;
  Scene scene{.title = whole.title,
              .grid = &grid,
              .y_axis = whole.y_axis,
              .marks = whole.marks,
              .goals = whole.goals,
              .most_map_pixels = kAnimatedMapPixels};
  for (std::uint8_t& mark : scene.marks) mark &= kGoalMark;
  for (std::size_t i = 0; i < stills_.size(); ++i) {
    const Still& still = stills_[i];
    for (const auto [index, cost, unseen] : still.changes) {
      grid.set({static_cast<int>(index) % grid.width(), static_cast<int>(index) / grid.width()},
               cost);
      scene.marks[index] = (scene.marks[index] & kGoalMark) | (unseen ? kUnseenMark : 0);
    }
    scene.tracks.clear();
    for (const AgentStill& agent : still.agents) {
      const TravelLine& track = whole.tracks[scene.tracks.size()];
      const auto past = std::span(track.points).first(agent.track_points);
      scene.tracks.push_back(
          {.label = track.label, .points = {past.begin(), past.end()}, .route = agent.route});
    }
    scene.moment = still.robots;
    scene.caption = scenario_->robots().empty()
                        ? fmt::format("{}, seed {}: tick {}", planned_by(*scenario_),
                                      scenario_->seed, still.time)
                        : fmt::format("seed {}: {:.1f} s", scenario_->seed, still.time);
    visit(scene, i);
  }
}

std::string RunAnimation::gif(const std::stop_token& stop) const {
  PictureLegend legend;
  for_each_scene([&](const Scene& scene, std::size_t /*still*/) { explain_scene(scene, legend); });
  const std::size_t last = stills_.size() - 1;
  std::vector<Canvas> samples;
  for_each_scene([&](const Scene& scene, std::size_t still) {
    if (still == 0 || still == last / 2 || still == last)
      samples.push_back(draw_scene(scene, legend));
  });
  Gif gif(samples);
  for_each_scene([&](const Scene& scene, std::size_t still) {
    throw_if_stopped(stop);
    const double seconds = still == last ? kLastStill
                                         : std::clamp(stills_[still + 1].time - stills_[still].time,
                                                      kShortestStill, kLongestStill);
    gif.add(draw_scene(scene, legend), seconds);
  });
  return gif.finish();
}

}  // namespace veer
