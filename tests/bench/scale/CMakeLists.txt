find_package(fmt REQUIRED)

add_executable(scale_bench main.cpp plot.cpp)
veer_test_settings(scale_bench)
target_link_libraries(scale_bench PRIVATE veer::config veer::planners fmt::fmt)
