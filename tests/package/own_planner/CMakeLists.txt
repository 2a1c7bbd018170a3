cmake_minimum_required(VERSION 3.25)
project(OwnPlanner LANGUAGES CXX)

find_package(Veer 1 REQUIRED COMPONENTS cli conformance OPTIONAL_COMPONENTS absent)

add_executable(own_planner main.cpp)
target_link_libraries(own_planner PRIVATE veer::cli veer::conformance)
