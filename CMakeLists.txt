cmake_minimum_required(VERSION 3.25)
project(Hyzer VERSION 0.1.0 DESCRIPTION "Disc golf as a platformer, on tiny planets" LANGUAGES C)

option(HYZER_GRAPHICS "Build the commands that draw; off, neither SDL nor OpenGL is needed" ON)
option(HYZER_TESTS "Build the tests" OFF)
option(HYZER_STRICT "Treat warnings as errors" OFF)
option(HYZER_SANITIZE "Check memory and undefined behaviour as the program runs" OFF)
option(HYZER_FUZZ "Link the fuzzers with libFuzzer; needs clang" OFF)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Compiler)
include(Dependencies)
include(Layers)
include(Data)

add_subdirectory(src)
if(HYZER_GRAPHICS)
  add_subdirectory(cmake/packaging packaging)
endif()

if(HYZER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
