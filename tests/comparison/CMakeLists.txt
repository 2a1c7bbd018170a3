# These tests drive the finished programs from outside.
add_subdirectory("${Veer_SOURCE_DIR}/examples/own_planner" own_planner)
veer_compile_settings(my_veer)
veer_compile_settings(check_wavefront)

# Two builds of a user's shared library, with and without the linker's hash of it.
foreach(id sha1 none)
  foreach(edition 1 2)
    add_library(library_${id}_${edition} MODULE rebuilt_library.cpp)
    veer_compile_settings(library_${id}_${edition})
    target_compile_definitions(library_${id}_${edition} PRIVATE VEER_EDITION=${edition})
    target_link_options(library_${id}_${edition} PRIVATE LINKER:--build-id=${id})
    add_dependencies(my_veer library_${id}_${edition})
  endforeach()
endforeach()

foreach(name report_page player_page robot_page interruption own_planner slurm long_file)
  add_test(NAME ${name}_test COMMAND /usr/bin/python3 -B -m unittest ${name}_test
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(${name}_test PROPERTIES LABELS tooling TIMEOUT 300
    ENVIRONMENT "VEER=$<TARGET_FILE:veer>;MY_VEER=$<TARGET_FILE:my_veer>")
endforeach()
set_property(TEST own_planner_test APPEND PROPERTY
  ENVIRONMENT "LIBRARIES=$<TARGET_FILE_DIR:library_none_1>")
