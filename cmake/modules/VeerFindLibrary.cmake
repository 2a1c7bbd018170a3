# The body of a Find module for a C library that ships no CMake package. It defines the target
# PACKAGE::PACKAGE. These modules are installed with Veer's own package, which thus holds no path.
include(FindPackageHandleStandardArgs)

macro(veer_find_library package header library)
  find_path(${package}_INCLUDE_DIR ${header} PATH_SUFFIXES ${library})
  find_library(${package}_LIBRARY ${library})
  mark_as_advanced(${package}_INCLUDE_DIR ${package}_LIBRARY)
  find_package_handle_standard_args(${package}
    REQUIRED_VARS ${package}_LIBRARY ${package}_INCLUDE_DIR)
  if(${package}_FOUND AND NOT TARGET ${package}::${package})
    add_library(${package}::${package} UNKNOWN IMPORTED)
    set_target_properties(${package}::${package} PROPERTIES
      IMPORTED_LOCATION "${${package}_LIBRARY}"
      INTERFACE_INCLUDE_DIRECTORIES "${${package}_INCLUDE_DIR}")
  endif()
endmacro()
