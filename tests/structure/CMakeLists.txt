add_test(NAME layers_test COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake"
  WORKING_DIRECTORY "${Veer_SOURCE_DIR}")

find_package(Eigen3 REQUIRED NO_MODULE)
get_target_property(eigen_folders Eigen3::Eigen INTERFACE_INCLUDE_DIRECTORIES)
add_test(NAME public_headers_test WORKING_DIRECTORY "${Veer_SOURCE_DIR}"
  COMMAND "${CMAKE_COMMAND}" "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DEIGEN=${eigen_folders}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/public_headers.cmake")
set_tests_properties(public_headers_test PROPERTIES LABELS tooling)

add_test(NAME private_headers_test
  COMMAND "${CMAKE_COMMAND}" "-DCOMPILER=${CMAKE_CXX_COMPILER}"
    "-DFOLDERS=$<TARGET_PROPERTY:veer_planners,INCLUDE_DIRECTORIES>"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/private_headers.cmake")
set_tests_properties(private_headers_test PROPERTIES LABELS tooling)
