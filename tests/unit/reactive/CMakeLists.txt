veer_test(reactive_test . veer::planners)
