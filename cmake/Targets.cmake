# How every target of the project is declared. Nothing here is global, so a parent project keeps
# its own flags.

# Each may use those before it.
set(VEER_MODULES core fields planners config sim bindings CACHE INTERNAL "")

# Gives TARGET the project's language level and warnings.
function(veer_compile_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Fused multiply-adds round differently from machine to machine, and runs must repeat.
    target_compile_options(${target} PRIVATE -ffp-contract=off
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
      -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers
      $<$<BOOL:${VEER_STRICT}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 warns about its own std::string concatenation (GCC bug 105651).
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# For a library that is on no planner's path, and that is slow to compile.
function(veer_tool_settings target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 24)
  target_compile_options(${target} PRIVATE ${VEER_TOOL_OPTIONS})
endfunction()

# Lets TARGET include its own module's private headers, and the internal ones of that module and
# those before it. Another module's src/ is on no path, so including from it does not compile.
function(veer_module_includes target)
  file(RELATIVE_PATH folder "${Veer_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
  string(REGEX MATCH "^[^/]+" own "${folder}")
  target_include_directories(${target} PRIVATE src "${Veer_SOURCE_DIR}/${own}/src")
  foreach(module IN LISTS VEER_MODULES)
    target_include_directories(${target} PRIVATE "${Veer_SOURCE_DIR}/${module}/internal")
    if(module STREQUAL own)
      break()
    endif()
  endforeach()
endfunction()

# As veer_compile_settings(), for a test or a benchmark: it may include any header.
function(veer_test_settings target)
  veer_compile_settings(${target})
  target_include_directories(${target} PRIVATE
    "${Veer_SOURCE_DIR}" "${Veer_SOURCE_DIR}/sim" "${Veer_SOURCE_DIR}/planners/conformance/src")
  foreach(module IN LISTS VEER_MODULES)
    target_include_directories(${target} PRIVATE
      "${Veer_SOURCE_DIR}/${module}/src" "${Veer_SOURCE_DIR}/${module}/internal")
  endforeach()
endfunction()

# Declares the library veer::NAME from the other arguments: STATIC or SHARED, then its sources.
# It is installed as the package's component NAME, with any headers below include/.
function(veer_library name)
  add_library(veer_${name} ${ARGN})
  add_library(veer::${name} ALIAS veer_${name})
  veer_compile_settings(veer_${name})
  veer_module_includes(veer_${name})
  set_target_properties(veer_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_compile_options(veer_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  target_include_directories(veer_${name} PUBLIC
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  set_property(GLOBAL APPEND PROPERTY VEER_COMPONENTS ${name})
endfunction()

# Declares the static library veer::NAME from the sources below src/.
function(veer_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
  veer_library(${name} STATIC ${sources})
endfunction()
