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
