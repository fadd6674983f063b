crossgate_link("${CMAKE_CURRENT_SOURCE_DIR}" share/crossgate/cases)

if(CROSSGATE_TESTS)
  file(GLOB target_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/toolchains/targets/*.toml")
  foreach(file IN LISTS target_files)
    cmake_path(GET file STEM target)
    add_test(NAME suite.${target} COMMAND crossgate run --target ${target} -j 1
                                          --baseline "${PROJECT_SOURCE_DIR}/reports/baseline.json")
    add_test(NAME jit.${target} COMMAND crossgate run packed closures fusion --link-mode jitlink,rtdyld --opt O2
                                        --target ${target} -j 1)
    set_tests_properties(jit.${target} PROPERTIES LABELS "${target};jit" COST 10)
    add_test(NAME selftest.${target} COMMAND crossgate selftest --target ${target} -j 1)
    set_tests_properties(suite.${target} PROPERTIES LABELS "${target};suite" COST 40)
    set_tests_properties(selftest.${target} PROPERTIES LABELS "${target};selftest" COST 20)
  endforeach()
endif()
