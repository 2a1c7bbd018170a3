find_package(GEOS 3.10 REQUIRED)

veer_module(roadmap)
target_link_libraries(veer_roadmap PUBLIC veer::planners PRIVATE GEOS::geos_c)
# For programs that offer the planner only if it was built.
target_compile_definitions(veer_roadmap INTERFACE VEER_WITH_ROADMAP)
