# Installs every library declared with veer_library() as a component of the CMake package, and the
# program with its completions, schemas, examples and manual.
include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Veer")
set(generated "${Veer_BINARY_DIR}/package")

# Sets OUT to code for VeerConfig.cmake that lists the components and the packages that component
# NAME links. An imported target's namespace is its package's name.
function(veer_describe_needs name out)
  set(components "")
  set(packages "")
  get_target_property(links veer_${name} INTERFACE_LINK_LIBRARIES)
  list(TRANSFORM links REPLACE "^\\$<LINK_ONLY:(.*)>$" "\\1")
  foreach(link IN LISTS links)
    if(link MATCHES "^veer(::|_)(.+)$")
      list(APPEND components ${CMAKE_MATCH_2})
    elseif(link MATCHES "^([A-Za-z0-9_-]+)::")
      list(APPEND packages ${CMAKE_MATCH_1})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES packages)
  set(${out} "set(_veer_${name}_components ${components})\nset(_veer_${name}_packages ${packages})\n"
    PARENT_SCOPE)
endfunction()

get_property(components GLOBAL PROPERTY VEER_COMPONENTS)
set(component_needs "")
foreach(name IN LISTS components)
  install(TARGETS veer_${name} EXPORT veer_${name})
  install(EXPORT veer_${name} NAMESPACE veer:: DESTINATION "${package_folder}")
  get_target_property(folder veer_${name} SOURCE_DIR)
  if(EXISTS "${folder}/include")
    install(DIRECTORY "${folder}/include/" TYPE INCLUDE)
  endif()
  veer_describe_needs(${name} needs)
  string(APPEND component_needs "${needs}")
endforeach()

configure_file(cmake/VeerConfig.cmake.in "${generated}/VeerConfig.cmake" @ONLY)
write_basic_package_version_file("${generated}/VeerConfigVersion.cmake"
  COMPATIBILITY SameMajorVersion)
install(FILES "${generated}/VeerConfig.cmake" "${generated}/VeerConfigVersion.cmake"
  DESTINATION "${package_folder}")
install(DIRECTORY cmake/modules DESTINATION "${package_folder}")

# Has the program write its completion script for SHELL, and installs that as share/FILE.
function(veer_install_completion shell file)
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET file FILENAME name)
  add_custom_command(OUTPUT "${generated}/${name}" DEPENDS veer VERBATIM
    COMMAND veer completion ${shell} > "${generated}/${name}")
  target_sources(veer_completions PRIVATE "${generated}/${name}")
  install(FILES "${generated}/${name}" DESTINATION "${CMAKE_INSTALL_DATADIR}/${folder}")
endfunction()

if(VEER_BUILD_TOOLS)
  install(TARGETS veer)
  install(PROGRAMS scripts/veer-slurm.sh TYPE BIN RENAME veer-slurm)
  install(DIRECTORY examples schemas DESTINATION "${CMAKE_INSTALL_DATADIR}/veer" OPTIONAL
    PATTERN "build*" EXCLUDE)
  install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/veer" OPTIONAL)
  install(FILES README.md DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/veer" OPTIONAL)
  if(NOT CMAKE_CROSSCOMPILING)
    add_custom_target(veer_completions ALL)
    veer_install_completion(bash bash-completion/completions/veer)
    veer_install_completion(zsh zsh/vendor-completions/_veer)
    veer_install_completion(fish fish/vendor_completions.d/veer.fish)
  endif()
endif()

# Builds what is installed and no more.
list(TRANSFORM components PREPEND veer_ OUTPUT_VARIABLE installed_targets)
add_custom_target(veer_installed)
add_dependencies(veer_installed ${installed_targets})
foreach(target IN ITEMS veer veer_completions)
  if(TARGET ${target})
    add_dependencies(veer_installed ${target})
  endif()
endforeach()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/DebianPackage.cmake)
endif()
