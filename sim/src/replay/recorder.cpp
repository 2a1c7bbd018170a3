#include "replay/recorder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "loop/run_loop.hpp"
#include "text/json.hpp"

namespace veer {
namespace {

constexpr int kReplayVersion = 1;
constexpr int kMostBlocksAcross = 800;
constexpr std::size_t kMostFrames = 2000;
constexpr std::size_t kMostReturns = 720;
constexpr std::size_t kLeastBytesForReturns = 1'000'000;
// Each frame compares whole grids, so a large map gets fewer frames.
constexpr std::size_t kCellsToCompare = std::size_t{1} << 30;

// `point` in cells, with whole numbers at their centres.
Point in_cell_units(const Frame& frame, Point point) {
  const Pose origin = frame.origin();
  const double dx = (point.x - origin.x) / frame.resolution();
  const double dy = (point.y - origin.y) / frame.resolution();
  const double cos = std::cos(origin.yaw);
  const double sin = std::sin(origin.yaw);
  return {cos * dx + sin * dy - 0.5, cos * dy - sin * dx - 0.5};
}

}  // namespace

void ReplayRecorder::begin(const Tick& tick) {
  const Grid& world = *tick.world;
  bounds_ = world.bounds();
  believer_ = tick.agent;
  in_seconds_ = tick.yaw.has_value();
  most_frames_ = std::clamp<std::size_t>(kCellsToCompare / world.cells().size(), 100, kMostFrames);
  block_ = std::max(bounds_.max.x, bounds_.max.y) / kMostBlocksAcross + 1;
  const auto bytes_of_world = [&] {
    return pack_dabs(ReplayLayer(world, block_, options_.terrain).look(world)).size();
  };
  while (bytes_of_world() > std::max<std::size_t>(options_.bytes / 6, 16)) block_ += 1 + block_ / 4;
  world_.emplace(world, block_, options_.terrain);
  belief_.emplace(world, block_, options_.terrain);
  if (tick.robot == nullptr) return;
  const RobotPacker& packer = packer_.emplace(world.frame());
  centimetre_ = 0.01 / world.frame().resolution();
  for (const auto& box : outlines_of(tick.robot->low_obstacles))
    low_obstacles_.push_back(packer.points(box));
}

void ReplayRecorder::on_tick(const Tick& tick) {
  if (!world_) {
    begin(tick);
    look(tick);
  } else if (tick.time != frame_.time) {
    if (moment_ % stride_ == 0) keep_frame();
    if (++moment_ % stride_ == 0) look(tick);
  }
  frame_.time = tick.time;
  note_agent(tick);
  if (tick.expansions == 0) return;
  if (std::exchange(searched_at_, tick.time) != tick.time) {
    frame_.expansions = 0;
    expanded_.clear();
  }
  frame_.expansions += tick.expansions;
  expanded_.insert(expanded_.end(), tick.expanded.begin(), tick.expanded.end());
}

void ReplayRecorder::on_end(const Tick& last, const RunResult& result) {
  if (!world_) return;
  if (packer_ && result.driving && result.driving->hit) {
    const Point touch = place_of_touch(robots_, last, *result.driving->hit);
    touch_ = packer_->points({&touch, 1});
  }
  if (moment_ % stride_ != 0) look(last);
  keep_frame();
}

void ReplayRecorder::look(const Tick& tick) {
  frame_.world = world_->look(*tick.world);
  if (tick.agent == believer_) frame_.belief = belief_->look(*tick.costs, tick.seen);
}

void ReplayRecorder::note_agent(const Tick& tick) {
  frame_.agents.resize(std::max<std::size_t>(frame_.agents.size(), tick.agent + 1));
  ReplayAgent& agent = frame_.agents[tick.agent];
  const Frame& frame = tick.world->frame();
  agent.position = in_cell_units(frame, tick.position);
  if (tick.yaw) agent.yaw = *tick.yaw - frame.origin().yaw;
  if (tick.agent == believer_) {
    frame_.status = tick.status;
    frame_.cost = tick.plan_cost;
  }
  if (tick.robot != nullptr) return note_robot(tick);
  const bool has_route = tick.route != nullptr && !tick.route->empty();
  agent.route = has_route ? pack_cells(tick.route->corners()) : "";
  if (tick.request != nullptr) {
    agent.goals = pack_cells({&tick.request->goal, 1}) + pack_cells(tick.request->other_goals);
  } else if (has_route) {
    agent.goals = pack_cells(tick.route->corners().last(1));
  }
}

void ReplayRecorder::note_robot(const Tick& tick) {
  if (!packer_) return;
  robots_.resize(frame_.agents.size());
  // A small replay spends its bytes on frames instead.
  const std::size_t returns =
      options_.bytes < kLeastBytesForReturns ? 0 : kMostReturns / robots_.size();
  robots_[tick.agent] = view_of_robot(tick, returns);
  frame_.agents[tick.agent].robot = packer_->robot(robots_[tick.agent]);
  frame_.movers = packer_->movers(tick.robot->movers);
  if (tick.agent == believer_) frame_.state = tick.state;
}

void ReplayRecorder::keep_frame() {
  frame_.expanded = pack_dabs(world_->blocks_of(expanded_));
  expanded_.clear();
  bytes_ += frame_.bytes();
  ReplayFrame next{
      .agents = frame_.agents, .state = frame_.state, .status = frame_.status, .cost = frame_.cost};
  frames_.push_back(std::exchange(frame_, std::move(next)));
  while (frames_.size() > 2 && (frames_.size() > most_frames_ || bytes_ > options_.bytes)) {
    thin_frames();
  }
}

// Keeps the first frame, the last, and every second one between them.
void ReplayRecorder::thin_frames() {
  std::vector<ReplayFrame> kept;
  bytes_ = 0;
  for (std::size_t i = 0; i < frames_.size(); ++i) {
    if (i % 2 == 1 && i + 1 < frames_.size()) {
      frames_[i + 1].absorb(frames_[i]);
    } else {
      bytes_ += kept.emplace_back(std::move(frames_[i])).bytes();
    }
  }
  frames_ = std::move(kept);
  stride_ = std::min(stride_ * 2, std::size_t{1} << 40);
}

std::string ReplayRecorder::text() const {
  if (frames_.empty()) return "";
  Json replay({{"version", kReplayVersion},
               {"width", bounds_.width()},
               {"height", bounds_.height()},
               {"block", block_},
               {"y_up", options_.y_axis == YAxis::kUp},
               {"travels", options_.travels},
               {"unit", !options_.travels ? "query"
                        : in_seconds_     ? "second"
                                          : "tick"},
               {"stride", stride_},
               {"frames", json_list(frames_, &ReplayFrame::json)}});
  if (packer_) replay["centimetre"] = centimetre_;
  if (!low_obstacles_.empty()) replay["low"] = low_obstacles_;
  if (!touch_.empty()) replay["touch"] = touch_;
  if (!options_.knows_world) replay["belief_only"] = true;
  return json_text(replay);
}

ReplayOptions replay_options(const Scenario& scenario, std::size_t bytes) {
  return {.y_axis = scenario.map.y_axis,
          .terrain = scenario.planner.options.costs.terrain,
          .bytes = bytes};
}

std::string record_replay(const Scenario& scenario, const Registry& registry, std::size_t bytes,
                          const std::stop_token& stop) {
  ReplayRecorder recorder(replay_options(scenario, bytes));
  run_scenario(scenario, registry, {&recorder}, stop);
  return recorder.text();
}

}  // namespace veer
