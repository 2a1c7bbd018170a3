find_package(Eigen3 3.3 REQUIRED NO_MODULE)

veer_module(core)
target_link_libraries(veer_core PUBLIC Eigen3::Eigen)
set_source_files_properties(src/version.cpp PROPERTIES
  COMPILE_DEFINITIONS VEER_VERSION="${Veer_VERSION}")
