veer_test(spaces_test . veer::planners)
