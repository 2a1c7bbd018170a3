# How every target of the project is declared. Nothing here is global, so a parent project keeps
# its own flags.

# Gives TARGET the project's language level, warnings and private include root.
function(veer_compile_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} PRIVATE "${Veer_SOURCE_DIR}")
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

# Declares the library veer::NAME from the other arguments: STATIC or SHARED, then its sources.
# It is installed as the package's component NAME, with any headers below include/.
function(veer_library name)
  add_library(veer_${name} ${ARGN})
  add_library(veer::${name} ALIAS veer_${name})
  veer_compile_settings(veer_${name})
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
