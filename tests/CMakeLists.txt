find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_executable(leaper_tests)
leaper_sources(leaper_tests support core parse kernels distance routes reach attack problems cli)
target_include_directories(leaper_tests PRIVATE .)
# The tests' own code is not hot, and optimising GoogleTest's macros is slow.
target_compile_options(leaper_tests PRIVATE -O1)
target_compile_definitions(leaper_tests PRIVATE LEAPER_ROOT="${PROJECT_SOURCE_DIR}" LEAPER_BINARY="$<TARGET_FILE:leaper_command>")
target_link_libraries(leaper_tests PRIVATE leaper GTest::gmock_main rapidcheck)
add_executable(solutions)
leaper_sources(solutions problems/solutions)
target_compile_definitions(leaper_tests PRIVATE LEAPER_SOLUTIONS="$<TARGET_FILE:solutions>")
add_dependencies(leaper_tests leaper_command solutions)
gtest_discover_tests(leaper_tests DISCOVERY_MODE PRE_TEST)

add_test(NAME Install.ConsumerOutsideTheTree COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install/consumer.sh" "${PROJECT_BINARY_DIR}")
