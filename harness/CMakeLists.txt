# The guest runtime is built at run time, by each target's gcc. The host shares only its protocol.
add_library(crossgate_guest INTERFACE)
crossgate_headers(crossgate_guest INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}/guest")
crossgate_link("${CMAKE_CURRENT_SOURCE_DIR}/guest" share/crossgate/guest)
crossgate_link("${CMAKE_CURRENT_SOURCE_DIR}/repro" share/crossgate/repro)

crossgate_layer(cases IN cases USES backends reports guest)
crossgate_layer(build IN build USES cases)
crossgate_layer(run IN run USES build)
crossgate_layer(checks IN checks USES run)
crossgate_layer(cell IN cell USES checks)
crossgate_layer(generators IN generators USES backends guest)
# The operations' answers come from APInt and APFloat.
target_include_directories(crossgate_generators SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
target_link_options(crossgate_generators PUBLIC -Wl,--as-needed)
crossgate_link_llvm(crossgate_generators PUBLIC support)

crossgate_layer(triage IN triage USES cell generators)
crossgate_layer(commands IN commands USES triage LIBRARIES CLI11::CLI11)
target_compile_definitions(crossgate_commands PRIVATE CROSSGATE_VERSION="${PROJECT_VERSION}")

add_executable(crossgate main.cpp)
target_link_libraries(crossgate PRIVATE crossgate_commands)
set_target_properties(crossgate PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(CROSSGATE_TESTS)
  file(GLOB program_tests CONFIGURE_DEPENDS tests/*.cpp)
  crossgate_tests(program commands program ${program_tests})
  crossgate_headers(program_test PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}/tests")
  add_dependencies(program_test crossgate)
endif()
