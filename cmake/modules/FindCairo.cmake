# Defines Cairo::Cairo.
include("${CMAKE_CURRENT_LIST_DIR}/VeerFindLibrary.cmake")
veer_find_library(Cairo cairo.h cairo)
