veer_test(controllers_test . veer::sim)
