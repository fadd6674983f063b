# The first of these that is installed, unless LLVM_DIR names one. The baseline has no cells for 23.
if(NOT LLVM_DIR)
  foreach(major 22 21 20 19 23)
    list(APPEND llvm_places /usr/lib/llvm-${major} /usr/lib64/llvm${major} /usr/lib/llvm${major})
  endforeach()
endif()
find_package(LLVM REQUIRED CONFIG HINTS ${llvm_places})
if(LLVM_VERSION_MAJOR LESS 19 OR LLVM_VERSION_MAJOR GREATER 23)
  message(FATAL_ERROR "crossgate links with LLVM 19 to 23, but ${LLVM_DIR} has ${LLVM_PACKAGE_VERSION}. "
                      "Install llvm-22-dev, or set LLVM_DIR.")
endif()
message(STATUS "Linking with LLVM ${LLVM_PACKAGE_VERSION}")

# crossgate_link_llvm(TARGET SCOPE COMPONENT...) links those parts alone where it can, since loading all of libLLVM takes
# far longer than any of our uses of it.
function(crossgate_link_llvm target scope)
  llvm_map_components_to_libnames(libraries ${ARGN})
  if(TARGET LLVM AND NOT (TARGET LLVMSupport AND ZLIB_FOUND AND zstd_FOUND))
    set(libraries LLVM)
  endif()
  target_link_libraries(${target} ${scope} ${libraries})
endfunction()

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libelf REQUIRED IMPORTED_TARGET libelf)
pkg_check_modules(libdw REQUIRED IMPORTED_TARGET libdw)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

if(CROSSGATE_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  include(GoogleTest)
endif()
