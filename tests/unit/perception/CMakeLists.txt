veer_test(perception_test . veer::planners)
