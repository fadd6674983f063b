crossgate_layer(harness USES toolchains backends reports LIBRARIES CLI11::CLI11 EXCLUDE "^main.cpp$|^tests/")
target_compile_definitions(crossgate_harness PRIVATE CROSSGATE_VERSION="${PROJECT_VERSION}")
crossgate_link("${CMAKE_CURRENT_SOURCE_DIR}/guest" share/crossgate/guest)
crossgate_link("${CMAKE_CURRENT_SOURCE_DIR}/repro" share/crossgate/repro)

add_executable(crossgate main.cpp)
target_link_libraries(crossgate PRIVATE crossgate_harness)
set_target_properties(crossgate PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(CROSSGATE_TESTS)
  file(GLOB program_tests CONFIGURE_DEPENDS tests/*.cpp)
  crossgate_tests(program harness ${program_tests})
endif()
