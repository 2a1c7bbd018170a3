veer_module(planners)
target_link_libraries(veer_planners PUBLIC veer::fields)
