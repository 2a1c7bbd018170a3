cmake_minimum_required(VERSION 3.22)
project(veer_ros LANGUAGES C CXX)

option(VEER_ROS_TESTS "Build the tests that ./dev ros-test runs" OFF)
# The headers of ROS are slow to compile, and are so read once for many sources.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile several sources as one")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# The libraries come from the checkout that holds this folder, and are linked in whole.
file(REAL_PATH "${CMAKE_CURRENT_SOURCE_DIR}" here)
cmake_path(SET checkout NORMALIZE "${here}/../..")
if(NOT TARGET veer::config)
  if(NOT EXISTS "${checkout}/planners")
    message(FATAL_ERROR "veer_ros needs the rest of Veer: link this folder, and do not copy it")
  endif()
  set(VEER_BUILD_CONFIG ON)
  add_subdirectory("${checkout}" veer EXCLUDE_FROM_ALL)
endif()

foreach(package ament_cmake geometry_msgs nav2_core nav2_costmap_2d nav2_msgs nav_msgs pluginlib rclcpp
    rclcpp_action rclcpp_lifecycle sensor_msgs tf2 tf2_ros visualization_msgs)
  find_package(${package} REQUIRED)
endforeach()

# Gives TARGET Veer's settings, and the ROS packages that the other arguments name.
function(veer_ros_target target)
  veer_compile_settings(${target})
  foreach(module core fields planners config)
    target_include_directories(${target} PRIVATE "${checkout}/${module}/internal")
  endforeach()
  target_link_libraries(${target} PRIVATE veer::planners)
  ament_target_dependencies(${target} SYSTEM PUBLIC ${ARGN})
endfunction()

file(GLOB node_sources CONFIGURE_DEPENDS src/node/*.cpp)
add_executable(navigator ${node_sources})
veer_ros_target(navigator geometry_msgs nav2_msgs nav_msgs rclcpp rclcpp_action rclcpp_lifecycle
  sensor_msgs tf2 tf2_ros visualization_msgs)
target_include_directories(navigator PRIVATE src)
target_link_libraries(navigator PRIVATE veer::config)

add_library(veer_planner_plugin MODULE src/planner_plugin.cpp)
veer_ros_target(veer_planner_plugin nav2_core nav2_costmap_2d pluginlib rclcpp rclcpp_lifecycle)
pluginlib_export_plugin_description_file(nav2_core planner_plugin.xml)

install(TARGETS navigator DESTINATION lib/veer_ros)
install(TARGETS veer_planner_plugin DESTINATION lib)

if(VEER_ROS_TESTS)
  add_subdirectory("${checkout}/tests/ros2" tests)
endif()
ament_package()
