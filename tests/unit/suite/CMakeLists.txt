veer_test(suite_test . veer::config)
