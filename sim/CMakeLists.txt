find_package(Cairo REQUIRED)
find_package(Cgif REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

veer_module(sim)
veer_tool_settings(veer_sim)
target_link_libraries(veer_sim
  PUBLIC veer::config veer::planners fmt::fmt Threads::Threads
  $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
  PRIVATE Cairo::Cairo Cgif::Cgif)

set_source_files_properties(src/plants/plant.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(VEER_BUILD_MUJOCO)
  find_package(mujoco)
endif()
if(mujoco_FOUND)
  add_subdirectory(mujoco)
  target_link_libraries(veer_sim PRIVATE veer::mujoco)
  set_source_files_properties(src/plants/plant.cpp PROPERTIES COMPILE_DEFINITIONS VEER_HAS_MUJOCO=1)
endif()

file(GLOB web_files CONFIGURE_DEPENDS src/report/web/*)
add_custom_command(OUTPUT web.cpp
  COMMAND "${CMAKE_COMMAND}" "-DWEB=${CMAKE_CURRENT_SOURCE_DIR}/src/report/web" -DOUTPUT=web.cpp
    -P "${Veer_SOURCE_DIR}/cmake/EmbedWeb.cmake"
  DEPENDS ${web_files} "${Veer_SOURCE_DIR}/cmake/EmbedWeb.cmake"
  COMMENT "Embedding the report's script and styles" VERBATIM)
target_sources(veer_sim PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/web.cpp")
# The script is longer than the least that the standard asks compilers to take in one literal.
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/web.cpp" PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-Wno-overlength-strings>)

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER cli_sources EXCLUDE REGEX "/main\\.cpp$")
veer_library(cli STATIC ${cli_sources})
veer_tool_settings(veer_cli)
target_include_directories(veer_cli PRIVATE .)
target_link_libraries(veer_cli PUBLIC veer::sim PRIVATE $<BUILD_INTERFACE:CLI11::CLI11>)

# These two instantiate the parsers of large header-only libraries. They are not on any hot path,
# and compile several times faster alone and lightly optimised.
set_source_files_properties(cli/parser.cpp src/compare/store/results_format.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-Og>)

add_executable(veer cli/main.cpp)
veer_compile_settings(veer)
# Once installed, it must still find a library that came from another prefix.
set_target_properties(veer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${Veer_BINARY_DIR}"
  INSTALL_RPATH_USE_LINK_PATH ON)
target_link_libraries(veer PRIVATE veer::cli $<TARGET_NAME_IF_EXISTS:veer_roadmap>)
