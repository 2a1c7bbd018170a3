# The clients share one program, which is quicker to build than four.
file(GLOB clients CONFIGURE_DEPENDS v1/clients/*.cpp)
add_executable(compat_clients ${clients})
veer_compile_settings(compat_clients)
target_compile_options(compat_clients PRIVATE -O0)
target_link_libraries(compat_clients PRIVATE veer::cli veer::config veer::conformance veer::gppc
  $<TARGET_NAME_IF_EXISTS:veer_roadmap>)

foreach(client planning robot maps own_planner)
  add_test(NAME compat_${client}
    COMMAND compat_clients ${client} "${CMAKE_CURRENT_SOURCE_DIR}/v1/files")
endforeach()

add_test(NAME compat_files COMMAND /usr/bin/python3 -B v1/files_test.py
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(compat_files PROPERTIES LABELS tooling ENVIRONMENT "VEER=$<TARGET_FILE:veer>")

file(GLOB clients CONFIGURE_DEPENDS v1_1/clients/*.cpp)
add_executable(compat_1_1_clients ${clients})
veer_compile_settings(compat_1_1_clients)
target_compile_options(compat_1_1_clients PRIVATE -O0)
target_link_libraries(compat_1_1_clients PRIVATE veer::sim veer::conformance)
add_test(NAME compat_1_1_clients
  COMMAND compat_1_1_clients "${CMAKE_CURRENT_SOURCE_DIR}/v1_1/files" scratch)

# Runs v1_1/NAME_test.py.
function(veer_compat_script name)
  add_test(NAME compat_1_1_${name} COMMAND /usr/bin/python3 -B v1_1/${name}_test.py
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(compat_1_1_${name} PROPERTIES LABELS tooling
    ENVIRONMENT "VEER=$<TARGET_FILE:veer>;PYTHONPATH=${Veer_BINARY_DIR}/python")
endfunction()
veer_compat_script(commands)
if(TARGET veer_python)
  veer_compat_script(python)
endif()
