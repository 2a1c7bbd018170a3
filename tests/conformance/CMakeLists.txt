veer_test(conformance_test suite veer::conformance $<TARGET_NAME_IF_EXISTS:veer_roadmap>)

find_package(Threads REQUIRED)
add_executable(veer_soak soak/main.cpp)
veer_test_settings(veer_soak)
target_link_libraries(veer_soak PRIVATE veer::conformance Threads::Threads)
add_test(NAME short_soak COMMAND veer_soak 200000 1000 0)
