veer_test(robot_test . veer::cli)
