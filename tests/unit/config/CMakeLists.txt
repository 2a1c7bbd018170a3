find_package(PNG REQUIRED)
veer_test(config_test . veer::config PNG::PNG ZLIB::ZLIB)
