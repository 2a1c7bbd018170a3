cmake_minimum_required(VERSION 3.22)
project(VeerOwnPlanner LANGUAGES CXX)

if(NOT TARGET veer::cli)
  find_package(Veer 1 REQUIRED COMPONENTS cli conformance)
endif()

add_executable(my_veer main.cpp)
target_link_libraries(my_veer PRIVATE veer::cli)

add_executable(check_wavefront check.cpp)
target_link_libraries(check_wavefront PRIVATE veer::conformance)

enable_testing()
add_test(NAME own_planner_conforms COMMAND check_wavefront)
