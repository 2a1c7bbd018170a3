if(TARGET veer_roadmap)
  veer_test(roadmap_test . veer::roadmap)
endif()
