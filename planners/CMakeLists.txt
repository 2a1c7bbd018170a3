veer_module(planners)
target_link_libraries(veer_planners PUBLIC veer::fields)
# A square root that may set errno cannot be a vector instruction.
set_source_files_properties(src/control/predictive/rollouts.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -fno-math-errno)
# Its macro and its pragma are for it alone.
set_source_files_properties(src/grid/tiles/tile_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(VEER_BUILD_ROADMAP)
  add_subdirectory(roadmap)
endif()
if(VEER_BUILD_CONFORMANCE OR VEER_BUILD_TESTS)
  add_subdirectory(conformance)
endif()
