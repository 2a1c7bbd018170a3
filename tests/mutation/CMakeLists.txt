# Keeps the planted faults in step with the code that they alter.
add_test(NAME planted_faults_apply COMMAND /usr/bin/python3 tests/mutation/mutate.py --check
  WORKING_DIRECTORY "${Veer_SOURCE_DIR}")
set_tests_properties(planted_faults_apply PROPERTIES LABELS tooling)
