set(helpers "${PROJECT_BINARY_DIR}/libexec/crossgate")

crossgate_layer(system IN system LIBRARIES Threads::Threads tomlplusplus::tomlplusplus PkgConfig::xxhash)

add_library(crossgate-tool-server MODULE system/preload/tool_server.c)
set_target_properties(crossgate-tool-server PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${helpers}")
target_compile_definitions(crossgate-tool-server PRIVATE _GNU_SOURCE)
target_link_libraries(crossgate-tool-server PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(crossgate_system crossgate-tool-server)

crossgate_layer(toolchains USES system LIBRARIES PkgConfig::libelf PkgConfig::libdw nlohmann_json::nlohmann_json
                EXCLUDE "^system/|^llvm/reader/")
set_property(SOURCE llvm/install.cpp PROPERTY COMPILE_DEFINITIONS
  CROSSGATE_LLVM_MAJOR=${LLVM_VERSION_MAJOR}
  CROSSGATE_LLVM_VERSION="${LLVM_PACKAGE_VERSION}"
  CROSSGATE_LLVM_BIN="${LLVM_TOOLS_BINARY_DIR}")
crossgate_link("${CMAKE_CURRENT_SOURCE_DIR}/targets" share/crossgate/targets)

add_executable(crossgate-read-ir llvm/reader/main.cpp llvm/reader/facts.cpp llvm/reader/prototype.cpp)
set_target_properties(crossgate-read-ir PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${helpers}" INSTALL_RPATH_USE_LINK_PATH ON)
crossgate_headers(crossgate-read-ir PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}/llvm")
target_include_directories(crossgate-read-ir SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_compile_options(crossgate-read-ir PRIVATE -fno-rtti)
# It needs little of LLVM, and loading all of libLLVM takes far longer than reading a module does.
llvm_map_components_to_libnames(llvm_libraries irreader analysis)
if(TARGET LLVM AND NOT (TARGET LLVMIRReader AND ZLIB_FOUND AND zstd_FOUND))
  set(llvm_libraries LLVM)
endif()
target_link_options(crossgate-read-ir PRIVATE -Wl,--gc-sections)
target_link_libraries(crossgate-read-ir PRIVATE ${llvm_libraries} nlohmann_json::nlohmann_json)
add_dependencies(crossgate_toolchains crossgate-read-ir)
