veer_test(methods_test . veer::planners veer::config $<TARGET_NAME_IF_EXISTS:veer_roadmap>)
