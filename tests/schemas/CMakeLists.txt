add_test(NAME schemas_test
  COMMAND /usr/bin/python3 tests/schemas/schemas_test.py $<TARGET_FILE:veer>
  WORKING_DIRECTORY "${Veer_SOURCE_DIR}")
set_tests_properties(schemas_test PROPERTIES LABELS tooling)
