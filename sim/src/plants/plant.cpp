#include "plants/plant.hpp"

#include <veer/core/error.hpp>

#include "plants/kinematic_plant.hpp"
#include "plants/mujoco_plant.hpp"

#ifndef VEER_HAS_MUJOCO
#define VEER_HAS_MUJOCO 0
#endif

namespace veer {

bool is_built(PlantKind kind) { return kind == PlantKind::kKinematic || VEER_HAS_MUJOCO != 0; }

std::unique_ptr<Plant> make_plant(const RobotSettings& robot) {
  if (robot.body.plant == PlantKind::kKinematic) return make_kinematic_plant(robot);
#if VEER_HAS_MUJOCO
  return make_mujoco_plant(robot);
#else
  throw Error(
      "agent.body.plant is 'mujoco', but this Veer was built without MuJoCo; install libmujoco-dev "
      "and build again with -DVEER_BUILD_MUJOCO=ON, or choose 'kinematic'");
#endif
}

}  // namespace veer
