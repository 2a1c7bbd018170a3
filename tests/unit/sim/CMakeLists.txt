veer_test(sim_test . veer::cli)

add_test(NAME completion_test COMMAND bash tests/unit/sim/completion_test.sh $<TARGET_FILE:veer>
  WORKING_DIRECTORY "${Veer_SOURCE_DIR}")
set_tests_properties(completion_test PROPERTIES LABELS tooling)

add_subdirectory("${Veer_SOURCE_DIR}/examples/embed" embed)
veer_compile_settings(embed)
add_test(NAME embed_example COMMAND embed)
set_tests_properties(embed_example PROPERTIES PASS_REGULAR_EXPRESSION
  "room: found, 18 m\nwith a pallet: found, 18\\.8698 m\nwith a wall: no_path, walled_off")
