find_package(yaml-cpp REQUIRED)
find_package(PNG REQUIRED)
find_path(VEER_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_library(VEER_STB_LIBRARY stb REQUIRED)

veer_module(config)
target_include_directories(veer_config SYSTEM PRIVATE "${VEER_STB_INCLUDE_DIR}")
target_link_libraries(veer_config
  PUBLIC veer::planners
  PRIVATE ${YAML_CPP_LIBRARIES} PNG::PNG "${VEER_STB_LIBRARY}")
