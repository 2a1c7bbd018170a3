cmake_minimum_required(VERSION 3.25)
project(Veer VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "Keeps a robot's route right while the map changes")

option(VEER_BUILD_TOOLS "Build the file readers, the simulator and the veer program"
  ${PROJECT_IS_TOP_LEVEL})
option(VEER_BUILD_ROADMAP "Build the roadmap planner, which needs GEOS" ${VEER_BUILD_TOOLS})
option(VEER_BUILD_CONFORMANCE "Build the library that tests a planner of your own"
  ${VEER_BUILD_TOOLS})
option(VEER_BUILD_MUJOCO "Build the plant that drives in physics, if MuJoCo is installed" ON)
option(VEER_BUILD_TESTS "Build the tests and examples" OFF)
option(VEER_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(VEER_INSTALL "Declare the install rules and the Debian package" ${PROJECT_IS_TOP_LEVEL})
option(VEER_STRICT "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

list(APPEND CMAKE_MODULE_PATH "${Veer_SOURCE_DIR}/cmake/modules")
include(GNUInstallDirs)
include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(fields)
add_subdirectory(planners)
if(VEER_BUILD_TOOLS)
  add_subdirectory(config)
  add_subdirectory(sim)
  add_subdirectory(bindings/gppc)
endif()
if(VEER_BUILD_TESTS OR VEER_BUILD_BENCHMARKS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(VEER_INSTALL)
  include(cmake/Install.cmake)
endif()
