veer_module(conformance)
target_link_libraries(veer_conformance PUBLIC veer::planners)
