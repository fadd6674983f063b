# Built on request, by ci/benchmark.
find_package(benchmark QUIET)
pkg_check_modules(ffi QUIET IMPORTED_TARGET libffi)
pkg_check_modules(openblas QUIET IMPORTED_TARGET openblas)
if(NOT benchmark_FOUND OR NOT ffi_FOUND OR NOT openblas_FOUND OR NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  return()
endif()
enable_language(ASM)

function(crossgate_benchmark name)
  add_executable(${name}_benchmark ${name}.cpp ${ARGN})
  set_target_properties(${name}_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/benchmarks")
  target_link_libraries(${name}_benchmark PRIVATE crossgate_commands benchmark::benchmark)
  target_include_directories(${name}_benchmark PRIVATE "${PROJECT_SOURCE_DIR}/harness/guest")
  target_compile_definitions(${name}_benchmark PRIVATE _GNU_SOURCE)
  add_dependencies(${name}_benchmark crossgate)
endfunction()

add_custom_command(OUTPUT closure_body.o DEPENDS closure_body.ll
  COMMAND "${LLVM_TOOLS_BINARY_DIR}/llc" -O2 -relocation-model=pic -filetype=obj
          "${CMAKE_CURRENT_SOURCE_DIR}/closure_body.ll" -o closure_body.o)
crossgate_benchmark(closures closure_body.o ../../harness/guest/pool.c ../../toolchains/targets/x86_64.S)
target_link_libraries(closures_benchmark PRIVATE PkgConfig::ffi)

crossgate_benchmark(dense)
target_link_libraries(dense_benchmark PRIVATE PkgConfig::openblas)
set_target_properties(dense_benchmark PROPERTIES ENABLE_EXPORTS ON)

crossgate_benchmark(packed)
target_compile_definitions(packed_benchmark PRIVATE PACKED_LOOP="${CMAKE_CURRENT_SOURCE_DIR}/packed_loop.kern")

crossgate_benchmark(lit lit_suite.cpp)
target_compile_definitions(lit_benchmark PRIVATE FRONT_END_SOURCES="${CMAKE_CURRENT_SOURCE_DIR}/front_ends")
crossgate_benchmark(scale)
