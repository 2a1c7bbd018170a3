if(VEER_BUILD_TESTS)
  find_package(GTest REQUIRED)

  # Declares the GoogleTest program NAME from the sources below FOLDER, linked to the other
  # arguments. Tests are not optimised: they compile much faster, and the libraries do the work.
  function(veer_test name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    add_executable(${name} ${sources})
    veer_test_settings(${name})
    target_compile_options(${name} PRIVATE -O0)
    set_target_properties(${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
    target_link_libraries(${name} PRIVATE GTest::gtest_main GTest::gmock ${ARGN})
    add_test(NAME ${name} COMMAND ${name} --gtest_brief=1 WORKING_DIRECTORY "${Veer_SOURCE_DIR}")
  endfunction()

  # Each folder with a CMakeLists.txt declares its own tests.
  file(GLOB_RECURSE lists CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */CMakeLists.txt)
  list(FILTER lists INCLUDE REGEX "^(unit/)?[^/]+/CMakeLists.txt$")
  list(FILTER lists EXCLUDE REGEX "^(bench|fuzz)/")
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endif()

if(VEER_BUILD_BENCHMARKS)
  find_package(benchmark REQUIRED)
  add_subdirectory(bench)
endif()
