add_test(NAME pinned_traces
  COMMAND /usr/bin/python3 -B tests/pinned/pinned_traces.py $<TARGET_FILE:veer>
  WORKING_DIRECTORY "${Veer_SOURCE_DIR}")
set_tests_properties(pinned_traces PROPERTIES LABELS tooling)
