veer_test(regions_test . veer::planners)
