#include "planners/recorder/replay.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include <veer/core/error.hpp>

#include "pose/pose_search.hpp"
#include "recorder/navigator_access.hpp"
#include "recorder/saved_state.hpp"

namespace veer::recording {

class Replay::RecordedPlanner final : public navigation::PlanTap {
 public:
  std::span<const PlannerAnswer> answers;  // Those of this step that are still to be given.

  const PoseAnswer* pose_answer = nullptr;

  Status plan(PoseSearch& search, const PoseRequest& request, const PoseExtras& extras,
              PosePlan& plan) override {
    const Grid& grid = search.grid();
    const auto is_inside = [&](Pose pose) {
      return grid.bounds().padded(1).contains(grid.frame().cell_at(pose.position()));
    };
    if (pose_answer == nullptr || pose_answer->start != request.start ||
        !std::ranges::all_of(pose_answer->plan.trajectory().poses(), is_inside)) {
      return search.plan(request, plan, extras);
    }
    plan = pose_answer->plan;
    return plan.status();
  }

  Status plan(Planner& planner, const Request& request, Plan& plan) override {
    if (answers.empty() || !fits(answers.front(), request, planner.grid()))
      return planner.plan(request, plan);
    const PlannerAnswer& answer = answers.front();
    answers = answers.subspan(1);
    PlanAccess::assign(plan, answer.outcome, answer.provisional, answer.corners, answer.expansions,
                       planner.grid().frame().resolution());
    return plan.status();
  }

 private:
  static bool fits(const PlannerAnswer& answer, const Request& request, const Grid& grid) {
    return answer.start == request.start && answer.goal == request.goal &&
           (answer.outcome.status != Status::kFound || !answer.corners.empty()) &&
           std::ranges::all_of(answer.corners, [&](Cell cell) { return grid.contains(cell); });
  }
};

// Makes the call that an entry stands for.
struct Replay::Caller {
  Replay& replay;
  Navigator& navigator = replay.navigator_;

  void operator()(const Step& /*step*/) const {}
  void operator()(const SavedState& /*state*/) const {}
  void operator()(const SetMission& call) const {
    navigator.set_mission(call.waypoints);
    replay.mission_ = call.waypoints;
  }
  void operator()(Cancel /*call*/) const {
    navigator.cancel();
    replay.mission_.clear();
  }
  void operator()(SetSpeedLimit call) const { navigator.set_speed_limit(call.speed); }
  void operator()(const SetSpeedZones& call) const {
    if (!call.mask) return navigator.clear_speed_zones();
    navigator.set_speed_zones(*call.mask, call.options);
  }
  void operator()(const SetFootprint& call) const {
    navigator.set_footprint(call.footprint);
    replay.footprint_ = call.footprint;
  }
  void operator()(const SetPrior& call) const { navigator.map().set_prior(call.prior); }
  void operator()(const SetKeepOut& call) const {
    if (!call.mask) return navigator.map().clear_keep_out();
    navigator.map().set_keep_out(*call.mask);
  }
  void operator()(Grow call) const { navigator.map().grow(call.box); }
  void operator()(ForgetObstacles /*call*/) const { navigator.map().forget_obstacles(); }
  void operator()(const Integrate& call) const {
    LaserScan scan = std::get<LaserScan>(call.scan.header);
    scan.ranges = call.scan.values;
    navigator.map().integrate(scan, call.pose);
  }
};

bool is_same_command(const DriveCommand& one, const DriveCommand& other) {
  const auto bits_of = [](const DriveCommand& command) {
    return std::bit_cast<std::array<std::uint64_t, 4>>(
        std::array{command.velocity().linear, command.velocity().angular,
                   command.lateral_velocity(), command.steering_angle()});
  };
  return bits_of(one) == bits_of(other) && one.status() == other.status() &&
         one.reason() == other.reason();
}

Replay::Replay(std::string_view bytes, const Registry& registry)
    : bytes_(bytes),
      registry_(&registry),
      reader_(bytes),
      planner_(std::make_unique<RecordedPlanner>()),
      navigator_(make_navigator()),
      layout_(state_layout(navigator_)),
      footprint_(reader_.options().footprint) {}

Replay::~Replay() = default;

Navigator Replay::make_navigator() {
  const NavigatorOptions& options = reader_.options();
  Navigator navigator(reader_.map(), options,
                      [&](const Grid& grid, const PlannerOptions& planning) {
                        try {
                          return registry_->make(options.planner, grid, planning);
                        } catch (const Error&) {
                          return make_planner("astar", grid, planning);
                        }
                      });
  NavigatorAccess::tap_planner(navigator, *planner_);
  return navigator;
}

bool Replay::step() {
  while (std::optional<Entry> entry = reader_.next()) {
    if (Step* const step = std::get_if<Step>(&*entry)) {
      has_stepped_ = true;
      recorded_ = std::move(*step);
      planner_->answers = recorded_.answers;
      planner_->pose_answer = recorded_.pose_answer ? &*recorded_.pose_answer : nullptr;
      command_ = navigator_.step(recorded_.state);
      return true;
    }
    try {
      if (const auto* const state = std::get_if<SavedState>(&*entry)) restore(*state);
      std::visit(Caller{*this}, *entry);
    } catch (const Error& error) {
      reader_.fail(error.what());
    }
  }
  return false;
}

void Replay::restore(const SavedState& state) {
  if (has_stepped_) throw Error("it must come before the first step");
  start_ = state.intact ? ReplayStart::kOtherBuild : ReplayStart::kDamagedState;
  if (!state.intact || state.layout != layout_) return;
  try {
    restore_state(navigator_, state.bytes);
    start_ = ReplayStart::kSavedState;
  } catch (const Error&) {
    // The layouts differ in a part that a fresh Navigator does not show.
    navigator_ = make_navigator();
    Reader again(bytes_);
    for (auto entry = again.next(); entry && !std::holds_alternative<SavedState>(*entry);
         entry = again.next()) {
      std::visit(Caller{*this}, *entry);
    }
  }
}

}  // namespace veer::recording
