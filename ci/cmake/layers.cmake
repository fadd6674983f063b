# Each folder is one library. It sees the headers of the layers that it names and no others, so an include that goes
# against the structure does not compile.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # gcc 12 sees overlaps in std::string's own concatenation (its bug 105651).
  add_compile_options(-Wno-restrict)
endif()

# crossgate_link(FOLDER PLACE) shows a source folder at a place in the build tree.
function(crossgate_link folder place)
  cmake_path(GET place PARENT_PATH parent)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${parent}")
  file(CREATE_LINK "${folder}" "${PROJECT_BINARY_DIR}/${place}" SYMBOLIC)
endfunction()

# crossgate_layer(NAME [USES layer...] [LIBRARIES target...] [EXCLUDE regex]) builds the current folder, and its
# *_test.cpp files into one test program.
function(crossgate_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "EXCLUDE" "USES;LIBRARIES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
  if(layer_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX "${layer_EXCLUDE}")
  endif()
  set(tests ${sources})
  list(FILTER tests INCLUDE REGEX "_test\\.cpp$|^tests/")
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$|^tests/")
  list(TRANSFORM layer_USES PREPEND crossgate_)

  add_library(crossgate_${name} STATIC ${sources})
  crossgate_link("${CMAKE_CURRENT_SOURCE_DIR}" include/${name}/${name})
  target_include_directories(crossgate_${name} PUBLIC "${PROJECT_BINARY_DIR}/include/${name}")
  target_link_libraries(crossgate_${name} PUBLIC ${layer_USES} fmt::fmt ${layer_LIBRARIES})

  if(CROSSGATE_TESTS AND tests)
    add_executable(${name}_test ${tests})
    # Tests find the targets and the compile worker as the program does: from where they stand.
    set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    target_compile_options(${name}_test PRIVATE -O0)
    target_link_libraries(${name}_test PRIVATE crossgate_${name} GTest::gmock GTest::gtest_main)
    gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST PROPERTIES LABELS unit TIMEOUT 1200)
  endif()
endfunction()
