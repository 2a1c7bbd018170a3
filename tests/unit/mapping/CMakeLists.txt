veer_test(mapping_test . veer::fields)
