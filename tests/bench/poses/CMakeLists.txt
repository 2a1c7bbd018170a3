find_package(Boost REQUIRED)
find_package(fmt REQUIRED)

add_executable(poses_bench main.cpp ../planners/boost_contender.cpp)
veer_test_settings(poses_bench)
target_link_libraries(poses_bench PRIVATE veer::config veer::planners Boost::headers fmt::fmt)
