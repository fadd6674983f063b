crossgate_layer(backends USES toolchains LIBRARIES nlohmann_json::nlohmann_json EXCLUDE "^worker/")
# The interpreter's arithmetic is the reference, so the host's compiler may not fuse it.
target_compile_options(crossgate_backends PRIVATE -ffp-contract=off)

add_executable(crossgate-llvm worker/main.cpp worker/compile.cpp worker/inspect.cpp worker/prototype.cpp)
set_target_properties(crossgate-llvm PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/crossgate"
  INSTALL_RPATH_USE_LINK_PATH ON)
target_include_directories(crossgate-llvm PRIVATE "${PROJECT_BINARY_DIR}/layers/crossgate_backends")
target_include_directories(crossgate-llvm SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_compile_options(crossgate-llvm PRIVATE -fno-rtti)
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  # It makes LLVM a tenth faster. Nothing names it, so the linker must be told to keep it.
  target_link_libraries(crossgate-llvm PRIVATE -Wl,--push-state,--no-as-needed ${mimalloc_library} -Wl,--pop-state)
endif()
if(TARGET LLVM)
  target_link_libraries(crossgate-llvm PRIVATE LLVM)
else()
  llvm_map_components_to_libnames(components ${LLVM_TARGETS_TO_BUILD} irreader passes codegen mcdisassembler)
  target_link_libraries(crossgate-llvm PRIVATE ${components})
endif()
add_dependencies(crossgate_backends crossgate-llvm)
