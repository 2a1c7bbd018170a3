find_package(Boost REQUIRED)
find_package(fmt REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(planners_bench ${sources})
veer_test_settings(planners_bench)
target_link_libraries(planners_bench PRIVATE
  veer::config veer::planners benchmark::benchmark Boost::headers fmt::fmt)
