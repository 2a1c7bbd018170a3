veer_test(groups_test . veer::sim)
