find_package(fmt REQUIRED)

add_executable(replanning_bench main.cpp cost_models.cpp crossover.cpp)
veer_test_settings(replanning_bench)
target_link_libraries(replanning_bench PRIVATE veer::config veer::planners fmt::fmt)
