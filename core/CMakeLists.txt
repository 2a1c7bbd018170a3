# Asking for a version would refuse a later major one.
find_package(Eigen3 REQUIRED NO_MODULE)
if(Eigen3_VERSION VERSION_LESS 3.3)
  message(FATAL_ERROR "Veer needs Eigen 3.3 or later, not ${Eigen3_VERSION}")
endif()

veer_module(core)
target_link_libraries(veer_core PUBLIC Eigen3::Eigen)
set_source_files_properties(src/version.cpp PROPERTIES
  COMPILE_DEFINITIONS VEER_VERSION="${Veer_VERSION}")
