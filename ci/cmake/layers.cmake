# Each layer is one library. It sees the headers of the layers that it names and no others, so an include that goes
# against the structure does not compile.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # gcc 12 sees overlaps in std::string's own concatenation (its bug 105651).
  add_compile_options(-Wno-restrict)
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  find_program(CROSSGATE_CCACHE ccache)
  if(CROSSGATE_CCACHE)
    # Without these it would pass over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros "${CROSSGATE_CCACHE}")
    add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>"
                        "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
  endif()
endif()

# Reading these again for each file would take a third of the build.
set(usual_headers <algorithm> <array> <chrono> <deque> <filesystem> <functional> <map> <memory> <mutex> <optional> <set>
                  <span> <string> <variant> <vector> <fmt/core.h>)
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
add_library(crossgate_usual_headers OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
target_link_libraries(crossgate_usual_headers PRIVATE fmt::fmt)
target_precompile_headers(crossgate_usual_headers PRIVATE ${usual_headers})
if(CROSSGATE_TESTS)
  add_library(crossgate_test_headers OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
  target_compile_options(crossgate_test_headers PRIVATE -O0)
  target_link_libraries(crossgate_test_headers PRIVATE fmt::fmt GTest::gmock)
  target_precompile_headers(crossgate_test_headers PRIVATE ${usual_headers} <gmock/gmock.h>)
endif()

# crossgate_link(DIRECTORY LOCATION) shows a source directory at a location in the build tree.
function(crossgate_link directory location)
  cmake_path(GET location PARENT_PATH parent)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${parent}")
  file(CREATE_LINK "${directory}" "${PROJECT_BINARY_DIR}/${location}" SYMBOLIC)
endfunction()

# crossgate_headers(TARGET SCOPE DIRECTORY) lets a target include what is under that directory, by its path from the
# project's root.
function(crossgate_headers target scope directory)
  cmake_path(RELATIVE_PATH directory BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE path)
  crossgate_link("${directory}" layers/${target}/${path})
  target_include_directories(${target} ${scope} "${PROJECT_BINARY_DIR}/layers/${target}")
endfunction()

# crossgate_tests(NAME LAYER LABEL SOURCE...) adds the test program NAME_test.
function(crossgate_tests name layer label)
  add_executable(${name}_test ${ARGN})
  # Tests find the targets and the helper programs as the program does: from where they stand.
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  target_compile_options(${name}_test PRIVATE -O0)
  target_precompile_headers(${name}_test REUSE_FROM crossgate_test_headers)
  target_link_libraries(${name}_test PRIVATE crossgate_${layer} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${label} TIMEOUT 1200)
endfunction()

# crossgate_layer(NAME [IN subdirectory] [USES layer...] [LIBRARIES target...] [EXCLUDE regex]) builds the current
# directory, or the one that IN names, and its *_test.cpp files into one test program.
function(crossgate_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "IN;EXCLUDE" "USES;LIBRARIES")
  set(directory "${CMAKE_CURRENT_SOURCE_DIR}")
  if(layer_IN)
    cmake_path(APPEND directory ${layer_IN})
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${directory}/*.cpp")
  if(layer_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX "${layer_EXCLUDE}")
  endif()
  set(tests ${sources})
  list(FILTER tests INCLUDE REGEX "_test\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
  list(TRANSFORM layer_USES PREPEND crossgate_)

  add_library(crossgate_${name} STATIC ${sources})
  target_precompile_headers(crossgate_${name} REUSE_FROM crossgate_usual_headers)
  crossgate_headers(crossgate_${name} PUBLIC "${directory}")
  target_link_libraries(crossgate_${name} PUBLIC ${layer_USES} fmt::fmt ${layer_LIBRARIES})
  if(CROSSGATE_TESTS AND tests)
    crossgate_tests(${name} ${name} unit ${tests})
  endif()
endfunction()
