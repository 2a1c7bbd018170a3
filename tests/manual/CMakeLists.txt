add_test(NAME manual_test COMMAND /usr/bin/python3 -B -m unittest manual_test
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(manual_test PROPERTIES LABELS tooling
  ENVIRONMENT "VEER=$<TARGET_FILE:veer>;CXX=${CMAKE_CXX_COMPILER}")
