cmake_minimum_required(VERSION 3.22)
project(VeerEmbed LANGUAGES CXX)

if(NOT TARGET veer::planners)
  find_package(Veer 1 REQUIRED COMPONENTS planners)
endif()

add_executable(embed main.cpp)
target_link_libraries(embed PRIVATE veer::planners)
