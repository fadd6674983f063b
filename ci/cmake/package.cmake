# Installing, the .deb, and what other CMake projects use. The program finds its data from where it stands, so these
# folders are fixed relative to each other.
include(CMakePackageConfigHelpers)

add_executable(crossgate::crossgate ALIAS crossgate)
include("${CMAKE_CURRENT_LIST_DIR}/crossgate-add-suite.cmake")
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

install(TARGETS crossgate EXPORT crossgate DESTINATION bin)
install(TARGETS crossgate-jit-link crossgate-read-ir crossgate-tool-server DESTINATION libexec/crossgate)
install(DIRECTORY cases toolchains/targets harness/guest harness/repro DESTINATION share/crossgate PATTERN CMakeLists.txt EXCLUDE)
install(DIRECTORY recipes DESTINATION share/crossgate USE_SOURCE_PERMISSIONS)
install(FILES reports/report.schema.json DESTINATION share/crossgate)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/crossgate)
install(DIRECTORY docs DESTINATION share/doc/crossgate)

write_basic_package_version_file(crossgate-config-version.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(EXPORT crossgate NAMESPACE crossgate:: FILE crossgate-targets.cmake DESTINATION lib/cmake/crossgate)
install(FILES ci/cmake/crossgate-config.cmake ci/cmake/crossgate-add-suite.cmake ci/cmake/crossgate-list-cases.cmake
              "${PROJECT_BINARY_DIR}/crossgate-config-version.cmake"
        DESTINATION lib/cmake/crossgate)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The crossgate maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "llvm-${LLVM_VERSION_MAJOR}, gcc, libc6-dev")
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS g++ qemu-user lld-${LLVM_VERSION_MAJOR} clang-${LLVM_VERSION_MAJOR}
  g++-aarch64-linux-gnu libc6-dev-arm64-cross g++-powerpc64le-linux-gnu libc6-dev-ppc64el-cross)
include(CPack)
