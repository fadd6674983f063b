# CTest runs this for each crossgate_add_suite, with program, suite, folder, paths and options set.
execute_process(COMMAND "${program}" list --files ${paths} WORKING_DIRECTORY "${folder}"
                OUTPUT_VARIABLE listing RESULT_VARIABLE status ERROR_QUIET)
if(NOT status EQUAL 0 OR listing STREQUAL "")
  # A suite that cannot be listed must fail, not vanish. Running it says why.
  add_test("${suite}" "${program}" run ${paths} ${options})
  set_tests_properties("${suite}" PROPERTIES WORKING_DIRECTORY "${folder}" LABELS "${suite}")
  set(listing "")
endif()
while(listing MATCHES "^([^\t]*)\t([^\n]*)\n(.*)$")
  set(test "${suite}/${CMAKE_MATCH_1}")
  set(listing "${CMAKE_MATCH_3}")
  add_test("${test}" "${program}" run "${CMAKE_MATCH_2}" ${options} -j 1)
  set_tests_properties("${test}" PROPERTIES WORKING_DIRECTORY "${folder}" LABELS "${suite}"
                       SKIP_REGULAR_EXPRESSION "\nevery cell was skipped, so")
endwhile()
