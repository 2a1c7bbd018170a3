veer_test(conformance_self_test . veer::conformance veer::config)
