include("${CMAKE_CURRENT_LIST_DIR}/crossgate-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/crossgate-add-suite.cmake")
