# A project of its own, which ./dev fuzz builds with Clang in build/fuzz.
cmake_minimum_required(VERSION 3.22)
project(VeerFuzzers LANGUAGES CXX)

set(VEER_BUILD_TOOLS ON)
set(VEER_BUILD_ROADMAP OFF)
add_subdirectory(../.. veer EXCLUDE_FROM_ALL)
find_package(PNG REQUIRED)

# The readers call almost nothing in the other modules, so those are built the quickest way.
set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
set(checks -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS ${sanitizers})
target_compile_options(veer_core PRIVATE ${checks})
target_compile_options(veer_config PRIVATE ${checks} -fsanitize=fuzzer-no-link)

# But for the reader of recordings, and that of results with the code that it feeds.
file(GLOB recording_reader "${Veer_SOURCE_DIR}/planners/src/recorder/*.cpp")
list(FILTER recording_reader INCLUDE REGEX "/(decoding|options_text|reader)\\.cpp$")
file(GLOB_RECURSE results_reader "${Veer_SOURCE_DIR}/sim/src/*.cpp")
list(FILTER results_reader INCLUDE REGEX
  "/(store/results.*|statistics/.*|report/(report|runs_csv|summary_json))\\.cpp$")
set_source_files_properties(${recording_reader} ${results_reader}
  TARGET_DIRECTORY veer_planners veer_sim PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "${checks};-fsanitize=fuzzer-no-link")

foreach(name images maps recordings records results scenarios suites)
  add_executable(fuzz_${name} ${name}.cpp)
  veer_test_settings(fuzz_${name})
  target_compile_options(fuzz_${name} PRIVATE ${sanitizers})
  target_link_options(fuzz_${name} PRIVATE ${sanitizers} -fsanitize=fuzzer)
  target_link_libraries(fuzz_${name} PRIVATE veer::config PNG::PNG)
endforeach()
target_link_libraries(fuzz_results PRIVATE veer::sim)

add_executable(write_image_seeds write_image_seeds.cpp)
veer_test_settings(write_image_seeds)
target_link_libraries(write_image_seeds PRIVATE PNG::PNG)
