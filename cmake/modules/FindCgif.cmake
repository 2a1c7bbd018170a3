# Defines Cgif::Cgif.
include("${CMAKE_CURRENT_LIST_DIR}/VeerFindLibrary.cmake")
veer_find_library(Cgif cgif.h cgif)
