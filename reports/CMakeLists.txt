crossgate_layer(reports USES system LIBRARIES nlohmann_json::nlohmann_json pugixml::pugixml)

# The HTML page's three files are compiled in.
foreach(part html css js)
  file(READ page/page.${part} page_${part})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/page.${part})
endforeach()
configure_file(page/page.inc.in page.inc @ONLY)
target_include_directories(crossgate_reports PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
