find_package(YamlCpp REQUIRED)
find_package(GdkPixbuf REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(LibCsv REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)

veer_module(config)
veer_tool_settings(veer_config)
target_link_libraries(veer_config
  PUBLIC veer::planners
  PRIVATE YamlCpp::YamlCpp GdkPixbuf::GdkPixbuf ICU::i18n ICU::uc LibCsv::LibCsv PNG::PNG
    ZLIB::ZLIB)
