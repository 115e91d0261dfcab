cmake_minimum_required(VERSION 3.22)
project(leaper VERSION 0.1.0 DESCRIPTION "Exact chess-piece geometry: distance, reach and attack" LANGUAGES CXX)

option(LEAPER_COMMAND "Build the leaper command" ON)
option(LEAPER_TESTS "Build the tests" OFF)
option(LEAPER_BENCH "Build the benchmarks" OFF)
option(LEAPER_UNITY "Compile each folder as one unit, which makes a clean build several times faster" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

include(GNUInstallDirs)
include(cmake/Targets.cmake)
include(cmake/Dependencies.cmake)

add_library(leaper STATIC)
add_library(leaper::leaper ALIAS leaper)
leaper_sources(leaper src/core src/math src/model src/parse src/kernels src/search src/oracle
               src/distance src/routes src/reach src/attack src/render src/picture src/problems src/command)
# Highway includes this file into itself, once for each instruction set.
set_source_files_properties(src/kernels/targets.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
target_include_directories(leaper PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_definitions(leaper PRIVATE LEAPER_VERSION="${PROJECT_VERSION}")
target_link_libraries(leaper PRIVATE ${LEAPER_LIBRARIES})

if(LEAPER_COMMAND)
  find_package(CLI11 REQUIRED)
  add_executable(leaper_command)
  leaper_sources(leaper_command apps/cli)
  target_link_libraries(leaper_command PRIVATE leaper CLI11::CLI11)
  set_target_properties(leaper_command PROPERTIES OUTPUT_NAME leaper)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
    # Loading the shared C++ library takes longer than answering most questions.
    target_link_options(leaper_command PRIVATE -static-libstdc++ -static-libgcc -Wl,--gc-sections)
  endif()
endif()

include(cmake/Install.cmake)
if(LEAPER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(LEAPER_BENCH)
  add_subdirectory(bench)
endif()
