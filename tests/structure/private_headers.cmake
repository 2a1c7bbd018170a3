# With the include path FOLDERS of veer::planners, only what it may use compiles.
list(TRANSFORM FOLDERS PREPEND -I)

function(expect header verdict)
  execute_process(COMMAND "${COMPILER}" -std=c++20 -E ${FOLDERS} -include "${header}" -x c++ /dev/null
    WORKING_DIRECTORY / RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if((failed AND verdict STREQUAL "found") OR (NOT failed AND verdict STREQUAL "refused"))
    message(SEND_ERROR "${header} should be ${verdict}")
  endif()
endfunction()

expect(search/bucket_queue.hpp found)
expect(core/random.hpp found)
expect(mapping/evidence.hpp refused)
expect(fields/src/mapping/evidence.hpp refused)
expect(config/io/words.hpp refused)
