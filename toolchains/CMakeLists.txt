set(helpers "${PROJECT_BINARY_DIR}/libexec/crossgate")

crossgate_layer(system IN system LIBRARIES Threads::Threads tomlplusplus::tomlplusplus PkgConfig::xxhash)

add_library(crossgate-tool-server MODULE system/preload/tool_server.c)
set_target_properties(crossgate-tool-server PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${helpers}")
target_compile_definitions(crossgate-tool-server PRIVATE _GNU_SOURCE)
target_link_libraries(crossgate-tool-server PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(crossgate_system crossgate-tool-server)

crossgate_layer(toolchains USES system LIBRARIES PkgConfig::libelf PkgConfig::libdw nlohmann_json::nlohmann_json
                EXCLUDE "^system/|^llvm/(reader|jit)/")
set_property(SOURCE llvm/install.cpp PROPERTY COMPILE_DEFINITIONS
  CROSSGATE_LLVM_MAJOR=${LLVM_VERSION_MAJOR}
  CROSSGATE_LLVM_VERSION="${LLVM_PACKAGE_VERSION}"
  CROSSGATE_LLVM_BIN="${LLVM_TOOLS_BINARY_DIR}")
crossgate_link("${CMAKE_CURRENT_SOURCE_DIR}/targets" share/crossgate/targets)

# llvm_helper(NAME DIRECTORY COMPONENT...) builds a program that is linked with those parts of LLVM.
function(llvm_helper name directory)
  file(GLOB sources CONFIGURE_DEPENDS ${directory}/*.cpp)
  add_executable(${name} ${sources})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${helpers}" INSTALL_RPATH_USE_LINK_PATH ON)
  crossgate_headers(${name} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}/llvm")
  target_include_directories(${name} SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
  if(NOT LLVM_ENABLE_RTTI)
    target_compile_options(${name} PRIVATE -fno-rtti)
  endif()
  target_link_options(${name} PRIVATE -Wl,--gc-sections -Wl,--as-needed)
  crossgate_link_llvm(${name} PRIVATE ${ARGN})
  add_dependencies(crossgate_toolchains ${name})
endfunction()

llvm_helper(crossgate-read-ir llvm/reader irreader analysis)
target_link_libraries(crossgate-read-ir PRIVATE nlohmann_json::nlohmann_json)
llvm_helper(crossgate-jit-link llvm/jit jitlink runtimedyld)
target_link_libraries(crossgate-jit-link PRIVATE PkgConfig::libelf)
