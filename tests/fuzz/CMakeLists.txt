# With HYZER_FUZZ each NAME_fuzzer.c is a libFuzzer program. Otherwise it is a test that runs the
# files in inputs/NAME: the seeds, and every input that has ever found a fault.

add_library(fuzz_shared OBJECT fuzzer.c)
target_link_libraries(fuzz_shared PUBLIC test_support game)
add_library(fuzz_mutator OBJECT mutator.c)
target_link_libraries(fuzz_mutator PRIVATE fuzz_shared)

file(GLOB fuzzers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_fuzzer.c)
foreach(source IN LISTS fuzzers)
  string(REPLACE _fuzzer.c "" name ${source})
  add_executable(${name}_fuzzer ${source})
  target_link_libraries(${name}_fuzzer PRIVATE fuzz_shared)
  # One folder under the build's root, from where the game's data is found.
  set_target_properties(${name}_fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  if(HYZER_FUZZ)
    target_link_libraries(${name}_fuzzer PRIVATE fuzz_mutator -fsanitize=fuzzer)
  else()
    target_sources(${name}_fuzzer PRIVATE run_inputs.c)
    file(GLOB inputs CONFIGURE_DEPENDS inputs/${name}/*)
    add_test(NAME fuzz/${name} COMMAND ${name}_fuzzer ${inputs})
    set_tests_properties(fuzz/${name} PROPERTIES TIMEOUT 300)
  endif()
endforeach()
