#include "replay/recorder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "loop/run_loop.hpp"
#include "replay/agent_names.hpp"
#include "replay/crash.hpp"
#include "replay/ground.hpp"
#include "text/json.hpp"

namespace veer {
namespace {

constexpr int kReplayVersion = 2;
constexpr int kMostBlocksAcross = 800;
constexpr std::size_t kMostFrames = 2000;
constexpr std::size_t kMostReturns = 720;
// A replay with less room than this spends it on frames, and not on detail.
constexpr std::size_t kBytesForDetail = 1'000'000;
constexpr std::size_t kFewReturns = 120;
constexpr int kFewRanks = 8;
constexpr std::size_t kBytesOfListedReplan = 20;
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

// Whether `route` is what is left of `earlier`, a step or none further on.
bool is_rest_of(const Path& route, Path earlier) {
  if (route.empty() || earlier.empty()) return false;
  if (earlier.next() == route.start()) earlier.advance_to(0, route.start());
  return route == earlier;
}

int ranks_within(std::size_t bytes) {
  return bytes < kBytesForDetail ? kFewRanks : kFineShades - 1;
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
    return pack_dabs(ReplayLayer(world, block_).look(world)).size();
  };
  while (bytes_of_world() > std::max<std::size_t>(options_.bytes / 6, 16)) block_ += 1 + block_ / 4;
  world_.emplace(world, block_);
  belief_.emplace(world, block_);
  field_.emplace(world, block_);
  Json ground = Json::object();
  add_ground(world, block_, ground);
  ground_ = json_text(ground);
  // What is not frames comes out of their room, but they keep at least half.
  const std::size_t others =
      400 + ground_.size() + 16 * options_.names.size() + options_.bytes / 16;
  frame_room_ = options_.bytes - std::min(others, options_.bytes / 2);
  if (tick.robot == nullptr) return;
  const RobotPacker& packer = packer_.emplace(world.frame());
  centimetre_ = 0.01 / world.frame().resolution();
  for (const auto& box : outlines_of(tick.robot->low_obstacles))
    low_obstacles_.push_back(packer.points(box));
}

void ReplayRecorder::on_tick(const Tick& tick) {
  if (!world_) {
    begin(tick);
  } else if (tick.time != frame_.time) {
    if (has_looked_) keep_frame();
    ++moment_;
    frame_.replanned = false;
    for (ReplayAgent& agent : frame_.agents) agent.before.clear();
  }
  frame_.time = tick.time;
  frame_.moment = moment_;
  note_agent(tick);
  if (tick.expansions > 0) note_search(tick);
  if (tick.replanned) note_replan(tick);
  if (moment_ % stride_ == 0 || (tick.replanned && spares_replans_)) look(tick);
}

void ReplayRecorder::on_end(const Tick& last, const RunResult& result) {
  if (!world_) return;
  if (packer_ && result.driving && result.driving->hit) {
    const Point touch = place_of_touch(robots_, last, *result.driving->hit);
    touch_ = packer_->points({&touch, 1});
  }
  for (const Path& route : routes_) {
    const std::optional<Cell> wall = wall_in_first_step(route, *last.world);
    if (wall && result.outcome == RunOutcome::kCollision) crash_ += pack_cells({&*wall, 1});
  }
  outcome_ = name_of(result.outcome);
  look(last);
  keep_frame();
}

void ReplayRecorder::look(const Tick& tick) {
  if (std::exchange(has_looked_, true)) return;
  frame_.world = world_->look(*tick.world);
  if (!packer_) {
    frame_.belief = belief_->look(*tick.costs, tick.seen);
  } else if (tick.agent == believer_) {
    // A robot's costmap may take what it has not seen for free.
    std::vector<std::uint8_t> seen(tick.costs->cells().size());
    for (std::size_t index = 0; index < seen.size(); ++index)
      seen[index] = tick.has_seen(index) ? 1 : 0;
    frame_.belief = belief_->look(*tick.costs, seen);
  }
  if (tick.descent == nullptr || !std::exchange(field_is_stale_, false)) return;
  frame_.field =
      field_->sample([&](Cell cell) { return potential_shade(*tick.descent, bounds_, cell); });
  frame_.descent = pack_descent(*tick.descent, options_.bytes / 20);
}

void ReplayRecorder::note_search(const Tick& tick) {
  if (std::exchange(searched_at_, tick.time) != tick.time) {
    frame_.expansions = 0;
    expanded_.clear();
  }
  frame_.expansions += tick.expansions;
  // A descent's steps are shown as its walks.
  field_is_stale_ = tick.descent != nullptr;
  if (!field_is_stale_)
    expanded_.insert(expanded_.end(), tick.expanded.begin(), tick.expanded.end());
}

void ReplayRecorder::note_replan(const Tick& tick) {
  frame_.replanned = true;
  if (!replans_.empty() && replans_.back().first == tick.time) {
    ++replans_.back().second;
  } else if (replans_.size() * kBytesOfListedReplan < options_.bytes / 16) {
    replans_.emplace_back(tick.time, 1);
  } else {
    ++replans_left_out_;
  }
}

void ReplayRecorder::note_agent(const Tick& tick) {
  frame_.agents.resize(std::max<std::size_t>(frame_.agents.size(), tick.agent + 1));
  ReplayAgent& agent = frame_.agents[tick.agent];
  const Frame& frame = tick.world->frame();
  agent.position = in_cell_units(frame, tick.position);
  if (tick.yaw) agent.yaw = *tick.yaw - frame.origin().yaw;
  if (tick.agent == believer_) {
    frame_.status = tick.status;
    frame_.cost = tick.plan != nullptr ? tick.plan->line_cost() : tick.plan_cost;
  }
  tick.robot != nullptr ? note_robot(tick) : note_route(tick, agent);
}

void ReplayRecorder::note_route(const Tick& tick, ReplayAgent& agent) {
  routes_.resize(frame_.agents.size());
  Path& earlier = routes_[tick.agent];
  if (tick.replanned) agent.before = pack_cells(earlier.corners());
  const Path none;
  const Path& route = tick.route != nullptr ? *tick.route : none;
  agent.has_new_route |=
      options_.names.empty() || agent.route.empty() || !is_rest_of(route, earlier);
  const bool is_any_angle = tick.plan != nullptr && !tick.plan->waypoints().empty();
  agent.route = pack_cells(is_any_angle ? tick.plan->waypoints() : route.corners());
  if (tick.request != nullptr) {
    agent.goals = pack_cells({&tick.request->goal, 1}) + pack_cells(tick.request->other_goals);
  } else if (!route.empty()) {
    agent.goals = pack_cells(route.corners().last(1));
  }
  if (!route.empty()) earlier = route;
}

void ReplayRecorder::note_robot(const Tick& tick) {
  if (!packer_) return;
  robots_.resize(frame_.agents.size());
  ReplayAgent& agent = frame_.agents[tick.agent];
  if (const auto route = agent.robot.find("route"); tick.replanned && route != agent.robot.end())
    agent.before = route->second;
  const std::size_t returns = options_.bytes < kBytesForDetail ? kFewReturns : kMostReturns;
  robots_[tick.agent] = view_of_robot(tick, returns / robots_.size());
  agent.robot = packer_->robot(robots_[tick.agent]);
  frame_.movers = packer_->movers(tick.robot->movers);
  if (tick.agent == believer_) frame_.state = tick.state;
}

void ReplayRecorder::keep_frame() {
  frame_.order = pack_dabs(world_->order_of(expanded_, ranks_within(options_.bytes)), kFineShades);
  expanded_.clear();
  has_looked_ = false;
  bytes_ += frame_.bytes();
  ReplayFrame next{
      .agents = frame_.agents, .state = frame_.state, .status = frame_.status, .cost = frame_.cost};
  for (ReplayAgent& agent : next.agents) agent.has_new_route = false;
  frames_.push_back(std::exchange(frame_, std::move(next)));
  while (frames_.size() > 2 && (frames_.size() > most_frames_ || bytes_ > frame_room_)) {
    thin_frames();
  }
}

// Keeps the first frame, the last, and half of those between. Those with a replan are spared for as
// long as they leave a quarter of the room to the others.
void ReplayRecorder::thin_frames() {
  std::size_t spared = 0;
  std::size_t spared_bytes = frames_.front().bytes() + frames_.back().bytes();
  for (const ReplayFrame& frame : frames_) {
    spared += frame.replanned ? 1 : 0;
    spared_bytes += frame.replanned ? frame.bytes() : 0;
  }
  if (4 * spared > 3 * most_frames_ || 4 * spared_bytes > 3 * frame_room_) spares_replans_ = false;
  stride_ = std::min(stride_ * 2, std::size_t{1} << 40);
  std::vector<ReplayFrame> kept;
  bytes_ = 0;
  for (std::size_t i = 0; i < frames_.size(); ++i) {
    ReplayFrame& frame = frames_[i];
    if (frame.moment % stride_ == 0 || i + 1 == frames_.size() ||
        (frame.replanned && spares_replans_)) {
      bytes_ += kept.emplace_back(std::move(frame)).bytes();
    } else {
      frames_[i + 1].absorb(frame);
    }
  }
  frames_ = std::move(kept);
}

std::string ReplayRecorder::text() const {
  if (frames_.empty()) return "";
  const auto replan_json = [](const auto& replan) {
    return Json::array({decimal_json(replan.first, 3), replan.second});
  };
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
               {"ranks", ranks_within(options_.bytes)},
               {"outcome", outcome_},
               {"replans", json_list(replans_, replan_json)},
               {"frames", json_list(frames_, &ReplayFrame::json)}});
  replay.update(Json::parse(ground_));
  if (replans_left_out_ > 0) replay["replans_left_out"] = replans_left_out_;
  if (!options_.names.empty()) replay["names"] = options_.names;
  if (packer_) replay["centimetre"] = centimetre_;
  if (!low_obstacles_.empty()) replay["low"] = low_obstacles_;
  if (!touch_.empty()) replay["touch"] = touch_;
  if (!crash_.empty()) replay["crash"] = crash_;
  if (!options_.knows_world) replay["belief_only"] = true;
  return json_text(replay);
}

ReplayOptions replay_options(const Scenario& scenario, std::size_t bytes) {
  return {.y_axis = scenario.map.y_axis,
          .bytes = bytes,
          .names = scenario.actor_count() > 1 ? agent_names(scenario) : std::vector<std::string>()};
}

std::string record_replay(const Scenario& scenario, const Registry& registry, std::size_t bytes,
                          const std::stop_token& stop) {
  ReplayRecorder recorder(replay_options(scenario, bytes));
  run_scenario(scenario, registry, {&recorder}, stop);
  return recorder.text();
}

}  // namespace veer
