veer_test(compare_test . veer::cli)
