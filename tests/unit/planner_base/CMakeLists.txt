veer_test(planner_base_test . veer::planners)
