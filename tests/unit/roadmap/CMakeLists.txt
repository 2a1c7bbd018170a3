if(TARGET veer_roadmap)
  veer_test(roadmap_test . veer::roadmap)
  target_include_directories(roadmap_test PRIVATE "${Veer_SOURCE_DIR}/planners/roadmap/src")
endif()
