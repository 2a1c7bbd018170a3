add_executable(pose_property_test main.cpp inspector.cpp trial.cpp)
veer_test_settings(pose_property_test)
target_link_libraries(pose_property_test PRIVATE veer::planners)
add_test(NAME pose_property_test COMMAND pose_property_test 100)
