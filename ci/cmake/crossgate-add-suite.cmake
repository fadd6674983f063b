# crossgate_add_suite(<name> [PATHS path...] [TARGETS t...] [LLVM v...] [OPT pipeline...] [BASELINE file] [ARGS arg...])
#
# Registers each case as the test <name>/<case>, with the label <name>. The cases are found when CTest runs, so a new
# file needs no configuring. With a baseline the suite is one test, since only a whole run can miss a case. The
# target <name>-bless then records the results in that file.
function(crossgate_add_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 suite "" "BASELINE" "PATHS;TARGETS;LLVM;OPT;ARGS")
  if(suite_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "crossgate_add_suite: unknown arguments: ${suite_UNPARSED_ARGUMENTS}")
  endif()
  set(options ${suite_ARGS})
  foreach(target IN LISTS suite_TARGETS)
    list(APPEND options --target "${target}")
  endforeach()
  foreach(llvm IN LISTS suite_LLVM)
    list(APPEND options --llvm "${llvm}")
  endforeach()
  foreach(opt IN LISTS suite_OPT)
    list(APPEND options --opt "${opt}")
  endforeach()

  if(suite_BASELINE)
    list(APPEND options --baseline "${suite_BASELINE}")
    add_custom_target("${name}-bless" COMMAND crossgate::crossgate run ${suite_PATHS} ${options} --bless
                      WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" VERBATIM USES_TERMINAL)
  endif()

  string(MAKE_C_IDENTIFIER "${name}" stem)
  set(script "${CMAKE_CURRENT_BINARY_DIR}/crossgate-${stem}")
  file(GENERATE OUTPUT "${script}-$<LOWER_CASE:$<CONFIG>>.program" CONTENT "$<TARGET_FILE:crossgate::crossgate>")
  file(WRITE "${script}.cmake" "
set(stem [==[${script}]==])
set(configurations [==[${CMAKE_CONFIGURATION_TYPES};${CMAKE_BUILD_TYPE}]==])
set(suite [==[${name}]==])
set(folder [==[${CMAKE_CURRENT_SOURCE_DIR}]==])
set(paths [==[${suite_PATHS}]==])
set(options [==[${options}]==])
set(baseline [==[${suite_BASELINE}]==])
include([==[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/crossgate-list-cases.cmake]==])
")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${script}.cmake")
endfunction()
