veer_module(fields)
target_link_libraries(veer_fields PUBLIC veer::core)
