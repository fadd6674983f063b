crossgate_layer(reports USES system LIBRARIES nlohmann_json::nlohmann_json pugixml::pugixml)

# The HTML page's files are compiled in.
foreach(part page.html page.css common.js detail.js page.js)
  file(READ page/${part} ${part})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/${part})
endforeach()
configure_file(page/page.inc.in page.inc @ONLY)
target_include_directories(crossgate_reports PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
