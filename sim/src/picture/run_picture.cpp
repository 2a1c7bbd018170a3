#include "picture/run_picture.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <veer/fields/inflation.hpp>

#include "core/plane.hpp"
#include "replay/agent_names.hpp"
#include "replay/crash.hpp"
#include "replay/descent_view.hpp"
#include "text/numbers.hpp"

namespace veer {
namespace {

// More than these would hide the map.
constexpr std::size_t kMostDroppedRoutes = 60;
constexpr std::size_t kMostNamedTracks = 8;
constexpr std::size_t kMostGoalSymbols = 8;  // For one agent.
constexpr std::size_t kMostReturnsDrawn = 1500;
constexpr double kUnderWay = 2;  // Metres from the goal.
// In cells. Named tracks run side by side, so that those in one lane all show.
constexpr double kWidthOfTracks = 0.55;

constexpr std::size_t kMostWalksDrawn = 600;

}  // namespace

void RunPicture::on_tick(const Tick& tick) {
  const auto agent = static_cast<std::size_t>(tick.agent);
  latest_.resize(std::max(latest_.size(), agent + 1));
  scene_.tracks.resize(latest_.size());
  TravelLine& track = scene_.tracks[agent];
  Latest& latest = latest_[agent];

  if (track.points.empty() || track.points.back() != tick.position) {
    track.points.push_back(tick.position);
  }
  if (tick.replanned) {
    track.replans.push_back(tick.position);
    if (track.replans.size() <= kMostDroppedRoutes) {
      track.dropped_routes.push_back(centres_of(latest.route.corners(), tick.world->frame()));
    }
  }
  if (tick.route != nullptr && !tick.route->empty()) latest.route = *tick.route;
  latest.tick = tick;
  if (tick.robot != nullptr) note_robot(tick);
  if (tick.descent == nullptr || tick.expansions == 0) return;
  // A search on a budget goes on over several ticks.
  if (tick.descent->search != descent_.search) keep_descent(tick.world->frame());
  descent_ = *tick.descent;
}

void RunPicture::keep_descent(const Frame& frame) {
  DescentScene& shown = scene_.descent;
  walk_count_ += descent_.walk_count;
  for (const Point minimum : centres_of(descent_.minima, frame)) {
    if (std::ranges::count(shown.minima, minimum) == 0) shown.minima.push_back(minimum);
  }
  for (const EscapeWalk& walk : descent_.walks) {
    auto& walks = walk.escaped ? shown.escapes : shown.failed_walks;
    if (walks.size() < kMostWalksDrawn) walks.push_back(centres_of(walk.path.corners(), frame));
  }
}

void RunPicture::show_descent(const Grid& world) {
  keep_descent(world.frame());
  DescentScene& shown = scene_.descent;
  for_each_cell(world.bounds(), [&](Cell cell) {
    shown.field.push_back(potential_shade(descent_, world.bounds(), cell));
  });
  scene_.caption += ", " + count_text(walk_count_, "walk");
  if (const auto drawn = std::ssize(shown.escapes) + std::ssize(shown.failed_walks);
      drawn < walk_count_)
    scene_.caption += fmt::format(" ({} drawn)", drawn);
}

void RunPicture::note_robot(const Tick& tick) {
  if (tick.time != now_.time) keep_moment_if_best();
  now_.show(tick, kMostReturnsDrawn);
}

void RunPicture::keep_moment_if_best() {
  double gap = HUGE_VAL;
  bool is_under_way = false;
  for (const RobotView& robot : now_.robots) {
    for (const Walker& mover : now_.movers)
      gap = std::min(gap, norm(mover.position - robot.pose.position()) - mover.radius);
    is_under_way = is_under_way || (!robot.route.empty() &&
                                    norm(robot.route.back() - robot.pose.position()) > kUnderWay);
  }
  if (scene_.moment.robots.empty() || gap < least_gap_ || (std::isinf(least_gap_) && is_under_way))
    scene_.moment = now_;
  least_gap_ = std::min(least_gap_, gap);
}

void RunPicture::on_end(const Tick& last, const RunResult& result) {
  shown_.emplace(*last.world);
  if (scenario_->inflation) *shown_ = Inflation(*last.world, *scenario_->inflation).grid();
  scene_.grid = &*shown_;
  scene_.y_axis = scenario_->map.y_axis;
  scene_.title = fmt::format("{}: {}", scenario_->file.stem().string(), name_of(result.outcome));
  scene_.caption = fmt::format("{}, seed {}: {}, {}", planned_by(*scenario_), scenario_->seed,
                               travel_text(result), count_text(result.replans, "replan"));
  if (descent_.search > 0) show_descent(*last.world);
  keep_moment_if_best();
  if (result.driving && result.driving->hit) {
    scene_.moment = now_;
    scene_.moment.touch = place_of_touch(now_.robots, last, *result.driving->hit);
  }
  for (const Latest& latest : latest_) {
    const std::optional<Cell> wall = wall_in_first_step(latest.route, *last.world);
    if (wall && !result.driving && result.outcome == RunOutcome::kCollision)
      scene_.moment.touch = last.world->frame().centre_of(*wall);
  }
  mark_cells(result.time);
  show_goals();
  label_tracks();
}

bool RunPicture::anyone_saw(std::size_t index) const {
  return std::ranges::any_of(latest_,
                             [index](const Latest& latest) { return latest.tick.has_seen(index); });
}

void RunPicture::mark_cells(double end_time) {
  Grid ground = scenario_->map.grid;
  std::vector<std::uint8_t>& marks = scene_.marks;
  marks.assign(ground.cells().size(), 0);
  for (const Event& event : scenario_->events) {
    if (event.at > end_time) break;
    for_each_cell(event.box.clipped(ground.bounds()), [&](Cell cell) {
      const bool closes = event.cost == kLethal;
      if (closes != (ground.at(cell) == kLethal)) {
        marks[ground.index_of(cell)] = closes ? kClosedMark : kOpenedMark;
      }
      ground.set(cell, event.cost);
    });
  }
  for (std::size_t index = 0; index < marks.size(); ++index) {
    const bool blocked = shown_->cells()[index] == kLethal;
    // An event skips the cell that an agent stands on.
    if (!blocked && marks[index] == kClosedMark) marks[index] = 0;
    if (blocked && ground.cells()[index] != kLethal) marks[index] = kMoverMark;
    if (!anyone_saw(index)) marks[index] |= kUnseenMark;
  }
}

void RunPicture::show_goals() {
  for (const RobotSettings& robot : scenario_->robots()) scene_.goals.push_back(robot.goal);
  const Grid& grid = *scene_.grid;
  for (const GridAgentSettings& agent : scenario_->agents()) {
    for (const Cell goal : agent.goals) {
      if (agent.goals.size() > kMostGoalSymbols) {
        scene_.marks[grid.index_of(goal)] |= kGoalMark;
      } else {
        scene_.goals.push_back(grid.frame().centre_of(goal));
      }
    }
  }
}

void RunPicture::label_tracks() {
  const std::size_t count = scene_.tracks.size();
  const std::vector<std::string> names = agent_names(*scenario_);
  for (std::size_t agent = 0; agent < count; ++agent) {
    TravelLine& track = scene_.tracks[agent];
    const bool named = count > 1 && count <= kMostNamedTracks;
    track.label = named ? names[agent] : "travelled";
    if (named) {
      const double share = (static_cast<double>(agent) + 0.5) / static_cast<double>(count) - 0.5;
      const double shift = share * kWidthOfTracks * shown_->frame().resolution();
      for (Point& point : track.points) point = {point.x + shift, point.y + shift};
    }
    if (count > 1 || track.replans.size() > kMostDroppedRoutes) track.dropped_routes.clear();
  }
}

}  // namespace veer
