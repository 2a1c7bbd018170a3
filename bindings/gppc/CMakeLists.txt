veer_library(gppc SHARED src/entry.cpp)
target_link_libraries(veer_gppc PRIVATE veer::planners)
target_link_options(veer_gppc PRIVATE
  "$<$<PLATFORM_ID:Linux>:LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map>")
# The competition's harness loads the library by this name.
set_target_properties(veer_gppc PROPERTIES
  OUTPUT_NAME GPPCentry LIBRARY_OUTPUT_DIRECTORY "${Veer_BINARY_DIR}")
