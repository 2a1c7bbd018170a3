veer_test(navigator_test . veer::sim)
