veer_test(realtime_test . veer::sim)
