# veer_traces for another processor. It takes only the simulator's run loop, which needs no compiled
# library, so no packages of that architecture are needed.
cmake_minimum_required(VERSION 3.22)
project(VeerTraces LANGUAGES CXX)

add_subdirectory(../../.. veer)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${Veer_SOURCE_DIR}/sim/src/*.cpp")
list(FILTER sources EXCLUDE REGEX "/sim/src/(api|compare|logs|picture|queries|replay|report)/")
add_executable(veer_traces ../traces.cpp ${sources})
veer_test_settings(veer_traces)
target_include_directories(veer_traces PRIVATE
  "${Veer_SOURCE_DIR}/config/include" "${Veer_SOURCE_DIR}/sim/include")
target_compile_definitions(veer_traces PRIVATE FMT_HEADER_ONLY)
target_link_libraries(veer_traces PRIVATE veer::planners)
# The linker drops the functions that read and write files, and with them their references. A
# guess at the target of a virtual call would copy some of them into the run loop.
target_compile_options(veer_traces PRIVATE
  -ffunction-sections -fdata-sections -fno-devirtualize-speculatively)
target_link_options(veer_traces PRIVATE -static -Wl,--gc-sections)
