# Each public header compiles alone, with nothing but the public headers and Eigen to include.
file(GLOB roots */include */*/include)
list(FILTER roots EXCLUDE REGEX "^${CMAKE_CURRENT_SOURCE_DIR}/build")
list(TRANSFORM roots APPEND "/*.hpp" OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE headers ${patterns})
if(NOT headers)
  message(FATAL_ERROR "no public header was found")
endif()

list(APPEND roots ${EIGEN})
list(TRANSFORM roots PREPEND -I)
foreach(header IN LISTS headers)
  execute_process(COMMAND "${COMPILER}" -std=c++20 -fsyntax-only ${roots} -include "${header}"
    -x c++ /dev/null RESULT_VARIABLE failed)
  if(failed)
    message(SEND_ERROR "${header} does not compile alone")
  endif()
endforeach()
