veer_test(pool_test . veer::sim)
