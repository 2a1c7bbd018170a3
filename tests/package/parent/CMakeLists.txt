# Configuring this checks that Veer behaves as a subproject should.
cmake_minimum_required(VERSION 3.22)
project(Parent LANGUAGES CXX)
enable_testing()

# What a subproject must leave as it found it.
function(describe_settings out)
  get_directory_property(options COMPILE_OPTIONS)
  get_directory_property(definitions COMPILE_DEFINITIONS)
  set(${out} "${CMAKE_BUILD_TYPE}|${CMAKE_CXX_FLAGS}|${CMAKE_CXX_FLAGS_RELEASE}|${CMAKE_CXX_STANDARD}"
    "|${BUILD_SHARED_LIBS}|${CMAKE_POSITION_INDEPENDENT_CODE}|${options}|${definitions}" PARENT_SCOPE)
endfunction()

describe_settings(before)
add_subdirectory(../../.. veer)
describe_settings(after)
if(NOT before STREQUAL after)
  message(FATAL_ERROR "Veer changed its parent's settings from ${before} to ${after}")
endif()

get_property(packages GLOBAL PROPERTY PACKAGES_FOUND)
if(NOT packages STREQUAL "Eigen3")
  message(FATAL_ERROR "Veer should need Eigen alone, but it looked for ${packages}")
endif()

get_target_property(options veer::planners INTERFACE_COMPILE_OPTIONS)
if(options)
  message(FATAL_ERROR "veer::planners passes ${options} on to whatever links it")
endif()
