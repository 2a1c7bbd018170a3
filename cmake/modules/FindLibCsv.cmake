# Defines LibCsv::LibCsv.
include("${CMAKE_CURRENT_LIST_DIR}/VeerFindLibrary.cmake")
veer_find_library(LibCsv csv.h csv)
