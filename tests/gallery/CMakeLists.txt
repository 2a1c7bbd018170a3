# Makes the picture and the figures of docs/planners.md.
if(TARGET veer_sim AND TARGET veer_roadmap)
  add_executable(veer_gallery main.cpp figures.cpp picture.cpp)
  veer_test_settings(veer_gallery)
  target_link_libraries(veer_gallery PRIVATE veer::sim veer::roadmap)
endif()
