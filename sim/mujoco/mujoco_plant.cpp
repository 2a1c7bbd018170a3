#include "plants/mujoco_plant.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>

#include <mujoco/mujoco.h>

#include <veer/core/error.hpp>

#include "core/plane.hpp"
#include "planners/vehicle/motion_model.hpp"
#include "wheeled_body.hpp"

namespace veer {
namespace {

using MujocoModel = std::unique_ptr<mjModel, decltype(&mj_deleteModel)>;
using MujocoData = std::unique_ptr<mjData, decltype(&mj_deleteData)>;

MujocoModel compile_mjcf(const std::string& text) {
  // MuJoCo's compiler has global state.
  static std::mutex compiling;
  const std::lock_guard lock(compiling);
  // By default it prints each warning, and writes a log in the current folder.
  if (mju_user_warning == nullptr) mju_user_warning = [](const char*) {};

  constexpr const char* kName = "body.xml";
  const auto files = std::make_unique<mjVFS>();
  mj_defaultVFS(files.get());
  mj_makeEmptyFileVFS(files.get(), kName, static_cast<int>(text.size()));
  std::ranges::copy(text, static_cast<char*>(files->filedata[mj_findFileVFS(files.get(), kName)]));
  std::array<char, 400> complaint{};
  MujocoModel model(mj_loadXML(kName, files.get(), complaint.data(), complaint.size()),
                    mj_deleteModel);
  mj_deleteVFS(files.get());
  if (!model) throw Error(std::string("MuJoCo cannot model agent.body: ") + complaint.data());
  return model;
}

// The free joint's position is x, y, z and a quaternion. Its velocity is linear in the world's
// frame, then angular in the body's; the two wheels' rates follow.
class MujocoPlant final : public Plant {
 public:
  explicit MujocoPlant(const RobotSettings& robot)
      : body_(robot),
        ramp_(robot.true_limits()),
        model_(compile_mjcf(body_.mjcf())),
        data_(mj_makeData(model_.get()), mj_deleteData) {
    constexpr double kSecondsToSettle = 0.3;
    MujocoPlant::advance({}, kSecondsToSettle);
    MujocoPlant::place(robot.start);
  }

  BodyState advance(Twist wanted, double seconds) override {
    const auto steps = static_cast<int>(std::ceil(seconds / WheeledBody::kLongestStep - 1e-6));
    model_->opt.timestep = seconds / std::max(steps, 1);
    for (int step = 0; step < steps; ++step) {
      target_ = ramp_.approach(target_, wanted, model_->opt.timestep);
      const double difference = target_.angular * body_.half_track;
      data_->ctrl[0] = (target_.linear - difference) / body_.wheel_radius;
      data_->ctrl[1] = (target_.linear + difference) / body_.wheel_radius;
      mj_step(model_.get(), data_.get());
    }
    if (data_->warning[mjWARN_BADQACC].number + data_->warning[mjWARN_BADQPOS].number +
            data_->warning[mjWARN_BADQVEL].number >
        0) {
      throw Error("MuJoCo's simulation of agent.body became unstable; lower its limits");
    }
    return state();
  }

  void place(Pose pose) override {
    const double turn = pose.yaw - yaw();
    const std::array<mjtNum, 4> about_z{std::cos(turn / 2), 0, 0, std::sin(turn / 2)};
    std::array<mjtNum, 4> attitude{};
    mju_mulQuat(attitude.data(), about_z.data(), data_->qpos + 3);
    std::ranges::copy(attitude, data_->qpos + 3);
    const Point velocity = Axes(Pose{0, 0, turn}).to_world(Point{data_->qvel[0], data_->qvel[1]});
    data_->qpos[0] = pose.x;
    data_->qpos[1] = pose.y;
    data_->qvel[0] = velocity.x;
    data_->qvel[1] = velocity.y;
  }

 private:
  [[nodiscard]] double yaw() const {
    const std::array<mjtNum, 3> x_axis{1, 0, 0};
    std::array<mjtNum, 3> ahead{};
    mju_rotVecQuat(ahead.data(), x_axis.data(), data_->qpos + 3);
    return angle_of({ahead[0], ahead[1]});
  }

  [[nodiscard]] BodyState state() const {
    const mjtNum* const rates = data_->qvel;
    const Pose pose{data_->qpos[0], data_->qpos[1], yaw()};
    const Point velocity = Axes(Pose{0, 0, pose.yaw}).to_local({rates[0], rates[1]});
    const double left = rates[6] * body_.wheel_radius;
    const double right = rates[7] * body_.wheel_radius;
    return {.pose = pose,
            .velocity = {velocity.x, rates[5], velocity.y},
            .wheels = {(left + right) / 2, (right - left) / (2 * body_.half_track)}};
  }

  WheeledBody body_;
  MotionModel ramp_;  // The drive controller's.
  MujocoModel model_;
  MujocoData data_;
  Twist target_;
};

}  // namespace

std::unique_ptr<Plant> make_mujoco_plant(const RobotSettings& robot) {
  return std::make_unique<MujocoPlant>(robot);
}

}  // namespace veer
