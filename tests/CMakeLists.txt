find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Sets `variable` to a path that a shell can run. In a cross build that is a script, which starts the emulator.
function(leaper_runnable target name variable)
  set(path "$<TARGET_FILE:${target}>")
  if(CMAKE_CROSSCOMPILING_EMULATOR)
    list(JOIN CMAKE_CROSSCOMPILING_EMULATOR "' '" emulator)
    file(GENERATE OUTPUT emulated/${name} CONTENT "#!/bin/sh\nexec '${emulator}' '${path}' \"$@\"\n"
         FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    set(path "${CMAKE_CURRENT_BINARY_DIR}/emulated/${name}")
  endif()
  set(${variable} "${path}" PARENT_SCOPE)
endfunction()

add_executable(leaper_tests)
set(folders core plan parse kernels graph distance routes reach attack survey reasons code problems cli release)
if(LEAPER_TEST_FOLDERS)
  set(folders ${LEAPER_TEST_FOLDERS})
endif()
leaper_sources(leaper_tests support ${folders})
target_include_directories(leaper_tests PRIVATE . .. ../frontend)
# The tests' own code is not hot, and optimising GoogleTest's macros is slow.
target_compile_options(leaper_tests PRIVATE -O0)
# The linker keeps the first copy of each inline function. Listed here, the library's optimised copies come before those
# of the tests, which would make the library several times slower.
target_sources(leaper_tests PRIVATE ${objects})
leaper_runnable(leaper_command leaper command)
target_compile_definitions(leaper_tests PRIVATE LEAPER_COMPILER="${CMAKE_CXX_COMPILER}")
target_link_libraries(leaper_tests PRIVATE leaper GTest::gmock_main rapidcheck)
add_executable(solutions)
leaper_sources(solutions problems/solutions)
leaper_runnable(solutions solutions solutions)
# Only one small file knows where this tree is, so that ccache can share all the others between clones.
set_source_files_properties(support/places.cpp PROPERTIES COMPILE_DEFINITIONS
  "LEAPER_ROOT=\"${PROJECT_SOURCE_DIR}\";LEAPER_BINARY=\"${command}\";LEAPER_SOLUTIONS=\"${solutions}\"")
add_dependencies(leaper_tests leaper_command solutions)
gtest_discover_tests(leaper_tests DISCOVERY_MODE PRE_TEST)

add_test(NAME Install.ConsumerOutsideTheTree COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install/consumer.sh" "${PROJECT_BINARY_DIR}")
add_test(NAME Install.DebianPackage COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install/package.sh" "${PROJECT_BINARY_DIR}")
add_test(NAME Install.Fetching COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install/fetching.sh")
add_test(NAME Install.OlderProcessors COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install/processors.sh" "${command}")
set_tests_properties(Install.DebianPackage Install.OlderProcessors PROPERTIES SKIP_RETURN_CODE 77)

foreach(test IN ITEMS every_named_leaper every_kind_of_question a_changed_field_is_rejected_or_still_true
                      spellings_that_would_be_read_in_two_ways the_command_and_damaged_files
                      a_large_file_and_an_unwritable_verdict claims_as_they_were_written
                      walks_between_sets_and_round_a_board a_missing_residue_is_not_covered)
  add_test(NAME Certificates.${test} COMMAND python3 -B "${PROJECT_SOURCE_DIR}/apps/checker/test_check_certificate.py"
                                             "${command}" Certificates.test_${test})
endforeach()

# These problems are quick to make inputs for. Without their names, the script measures them all.
add_test(NAME PlantedBugs.AreCaught
  COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/problems/planted/measure.py" "${command}" 1
          abc145-d abc184-c abc232-e baekjoon-1600 baekjoon-7562 castle-on-the-grid codeforces-1033a codeforces-1904a kattis-knightjump
          kings-reach leetcode-1197 leetcode-1222 leetcode-688 leetcode-935 uva-10284 uva-11352)
