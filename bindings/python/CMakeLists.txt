find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.9 CONFIG REQUIRED)

# The package is laid out in the build folder, so that it can be imported from there.
set(package "${Veer_BINARY_DIR}/python/veer")
file(MAKE_DIRECTORY "${package}")
file(GLOB python_files CONFIGURE_DEPENDS veer/*.py veer/*.pyi veer/py.typed)
foreach(file IN LISTS python_files)
  configure_file("${file}" "${package}/" COPYONLY)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
Python_add_library(veer_python MODULE WITH_SOABI ${sources})
veer_compile_settings(veer_python)
veer_module_includes(veer_python)
set_target_properties(veer_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY "${package}"
  CXX_VISIBILITY_PRESET hidden UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
  INSTALL_RPATH_USE_LINK_PATH ON)
# It only converts, and the libraries do the work.
target_compile_options(veer_python PRIVATE -O1)
target_link_libraries(veer_python PRIVATE pybind11::headers veer::sim veer::conformance
  $<TARGET_NAME_IF_EXISTS:veer_roadmap>)
target_link_options(veer_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
target_compile_definitions(veer_python PRIVATE VEER_HAS_ROADMAP=$<TARGET_EXISTS:veer_roadmap>)

install(TARGETS veer_python LIBRARY DESTINATION veer COMPONENT python EXCLUDE_FROM_ALL)
