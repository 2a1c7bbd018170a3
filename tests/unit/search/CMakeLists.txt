veer_test(search_test . veer::planners veer::gppc)
