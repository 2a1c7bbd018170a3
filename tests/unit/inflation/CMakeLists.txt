veer_test(inflation_test . veer::fields)
