# CTest runs this for each crossgate_add_suite, with the variables that that sets.

# The program of the configuration that was asked for, or else of the first that has been built.
set(program "crossgate-is-not-built")
string(TOLOWER "${CTEST_CONFIGURATION_TYPE};${configurations}" configurations)
foreach(configuration IN LISTS configurations)
  if(EXISTS "${stem}-${configuration}.program")
    file(READ "${stem}-${configuration}.program" program)
    if(EXISTS "${program}")
      break()
    endif()
  endif()
endforeach()

set(listing "")
if(baseline STREQUAL "")
  execute_process(COMMAND "${program}" run ${paths} ${options} --files WORKING_DIRECTORY "${folder}"
                  OUTPUT_VARIABLE listing RESULT_VARIABLE status ERROR_QUIET)
endif()
if(listing STREQUAL "" OR NOT status EQUAL 0)
  # So a suite that cannot be listed fails, and does not vanish. Running it says why.
  add_test("${suite}" "${program}" run ${paths} ${options})
  set_tests_properties("${suite}" PROPERTIES WORKING_DIRECTORY "${folder}" LABELS "${suite}")
  set(listing "")
endif()
while(listing MATCHES "^([^\t]*)\t([^\n]*)\n(.*)$")
  set(test "${suite}/${CMAKE_MATCH_1}")
  set(listing "${CMAKE_MATCH_3}")
  add_test("${test}" "${program}" run "${CMAKE_MATCH_2}" -j 1 ${options})
  set_tests_properties("${test}" PROPERTIES WORKING_DIRECTORY "${folder}" LABELS "${suite}"
                       SKIP_REGULAR_EXPRESSION "\nevery cell was skipped, so")
endwhile()
