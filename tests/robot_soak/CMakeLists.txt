add_executable(veer_robot_soak main.cpp random_drive.cpp)
veer_test_settings(veer_robot_soak)
target_link_libraries(veer_robot_soak PRIVATE veer::sim)
add_test(NAME short_robot_soak COMMAND veer_robot_soak 60)
# Its jerk limit carries the braking at the goal on through rest.
add_test(NAME rest_under_a_jerk_limit COMMAND veer_robot_soak 1 19170)
