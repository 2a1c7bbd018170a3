veer_test(core_test . veer::planners)
