# The plant that drives in physics. veer::sim links it when it is built.
veer_library(mujoco STATIC mujoco_plant.cpp wheeled_body.cpp)
target_link_libraries(veer_mujoco PRIVATE veer::config fmt::fmt mujoco::mujoco)
