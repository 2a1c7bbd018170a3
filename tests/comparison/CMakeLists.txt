# These tests drive the finished programs from outside.
add_subdirectory("${Veer_SOURCE_DIR}/examples/own_planner" own_planner)
veer_compile_settings(my_veer)
veer_compile_settings(check_wavefront)

foreach(name report_page player_page robot_page interruption own_planner)
  add_test(NAME ${name}_test COMMAND /usr/bin/python3 -B -m unittest ${name}_test
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(${name}_test PROPERTIES LABELS tooling TIMEOUT 300
    ENVIRONMENT "VEER=$<TARGET_FILE:veer>;MY_VEER=$<TARGET_FILE:my_veer>")
endforeach()
