# A project of its own. Copy this folder, and give it an installed Veer or a repository:
#   cmake -S . -B build -DCMAKE_PREFIX_PATH=/where/veer/is/installed
#   cmake -S . -B build -DVEER_GIT_URL=/path/or/url/of/veer
cmake_minimum_required(VERSION 3.22)
project(Controller LANGUAGES CXX)

set(VEER_GIT_URL "" CACHE STRING "Build Veer from this repository instead of finding it")
set(VEER_GIT_TAG HEAD CACHE STRING "The branch, tag or commit to take from it")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(VEER_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(Veer GIT_REPOSITORY "${VEER_GIT_URL}" GIT_TAG "${VEER_GIT_TAG}")
  FetchContent_MakeAvailable(Veer)
else()
  find_package(Veer 1 REQUIRED COMPONENTS planners)
endif()

add_executable(controller main.cpp)
target_link_libraries(controller PRIVATE veer::planners)
