veer_test(recorder_test . veer::cli)
