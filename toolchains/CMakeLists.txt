crossgate_layer(system IN system LIBRARIES Threads::Threads tomlplusplus::tomlplusplus PkgConfig::xxhash)

crossgate_layer(toolchains USES system LIBRARIES PkgConfig::libelf EXCLUDE "^system/")
set_property(SOURCE llvm/install.cpp PROPERTY COMPILE_DEFINITIONS
  CROSSGATE_LLVM_MAJOR=${LLVM_VERSION_MAJOR}
  CROSSGATE_LLVM_VERSION="${LLVM_PACKAGE_VERSION}"
  CROSSGATE_LLVM_BIN="${LLVM_TOOLS_BINARY_DIR}")
crossgate_link("${CMAKE_CURRENT_SOURCE_DIR}/targets" share/crossgate/targets)
