veer_test(pitfalls_test . veer::planners $<TARGET_NAME_IF_EXISTS:veer_roadmap>)
