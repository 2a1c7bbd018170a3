# Defines mujoco::mujoco. Debian's own package file also asks for OpenGL, which Veer does not use.
include("${CMAKE_CURRENT_LIST_DIR}/VeerFindLibrary.cmake")
veer_find_library(mujoco mujoco/mujoco.h mujoco)
