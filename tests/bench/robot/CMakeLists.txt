file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(robot_bench ${sources})
veer_test_settings(robot_bench)
target_link_libraries(robot_bench PRIVATE veer::sim)
