add_executable(veer_pose_soak main.cpp inspector.cpp trial.cpp)
veer_test_settings(veer_pose_soak)
target_link_libraries(veer_pose_soak PRIVATE veer::planners)
add_test(NAME pose_property_test COMMAND veer_pose_soak 100)
