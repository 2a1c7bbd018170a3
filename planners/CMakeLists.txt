veer_module(planners)
target_link_libraries(veer_planners PUBLIC veer::fields)

if(VEER_BUILD_ROADMAP)
  add_subdirectory(roadmap)
endif()
if(VEER_BUILD_CONFORMANCE OR VEER_BUILD_TESTS)
  add_subdirectory(conformance)
endif()
