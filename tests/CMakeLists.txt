# tests/LAYER/NAME_test.c is a cmocka program that links that layer alone.
# tests/FOLDER/NAME_test.sh is a shell script that drives the built game, named by $HYZER.

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC PkgConfig::cmocka PRIVATE sim)
target_compile_definitions(test_support PUBLIC TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_options(test_support PUBLIC ${HYZER_WARNINGS})

set(strict bash ${CMAKE_CURRENT_SOURCE_DIR}/support/strict_gl.sh)

file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.c)
foreach(source IN LISTS programs)
  cmake_path(GET source PARENT_PATH layer)
  if(NOT TARGET ${layer})
    continue()
  endif()
  string(REGEX REPLACE "_test\\.c$" "" name ${source})
  string(REPLACE "/" "_" program ${name}_test)
  add_executable(${program} ${source})
  target_link_libraries(${program} PRIVATE test_support ${layer})
  add_test(NAME ${name} COMMAND ${strict} $<TARGET_FILE:${program}>)
  set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endforeach()

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.sh)
if(NOT HYZER_GRAPHICS)
  list(FILTER scripts EXCLUDE REGEX
    "^(render|ui|editor|game|bench)/|^cli/(shot|bench)_|^project/(docs|layers|manual|dependencies)_")
endif()
foreach(script IN LISTS scripts)
  string(REGEX REPLACE "_test\\.sh$" "" name ${script})
  add_test(NAME ${name} COMMAND ${strict} bash ${script}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT HYZER=$<TARGET_FILE:hyzer>)
endforeach()

if(HYZER_GRAPHICS)
  add_subdirectory(fuzz)
endif()
include(Runs.cmake)
