if(NOT TARGET veer_python)
  return()
endif()
add_test(NAME python_test COMMAND /usr/bin/python3 -B -m pytest -q -p no:cacheprovider
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(python_test PROPERTIES TIMEOUT 300 ENVIRONMENT
  "PYTHONPATH=${Veer_BINARY_DIR}/python:${Veer_SOURCE_DIR}/examples/python;VEER=$<TARGET_FILE:veer>")

# The interpreter is not built with the sanitizers, so their runtime is loaded ahead of it.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
  execute_process(OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND
    "${CMAKE_CXX_COMPILER}" -print-file-name=libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so)
  set_property(TEST python_test APPEND PROPERTY ENVIRONMENT "LD_PRELOAD=${runtime}"
    ASAN_OPTIONS=detect_leaks=0)
endif()
