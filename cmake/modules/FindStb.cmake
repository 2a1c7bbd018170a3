# Defines Stb::Stb.
include("${CMAKE_CURRENT_LIST_DIR}/VeerFindLibrary.cmake")
veer_find_library(Stb stb_image.h stb)
