# Each script and replay is a test of its own, named by its path.
file(GLOB_RECURSE runs CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/tests/runs/*.script ${PROJECT_SOURCE_DIR}/tests/runs/*.replay
  ${PROJECT_SOURCE_DIR}/levels/*.script ${PROJECT_SOURCE_DIR}/levels/*.replay)
foreach(run IN LISTS runs)
  add_test(NAME ${run} COMMAND hyzer test ${run} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${run} PROPERTIES TIMEOUT 120 LABELS runs)
endforeach()

# The game with one constant of its physics changed, for replay/changed_physics_test.sh. Its
# gait.c is linked before the sim library's own, and so takes its place.
add_executable(hyzer_changed ${PROJECT_SOURCE_DIR}/src/cli/main.c ${PROJECT_SOURCE_DIR}/src/sim/gait.c)
target_link_libraries(hyzer_changed PRIVATE cli)
target_compile_options(hyzer_changed PRIVATE
  "SHELL:-include \"${CMAKE_CURRENT_SOURCE_DIR}/replay/changed_physics.h\"")
set_target_properties(hyzer_changed PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} EXPORT_COMPILE_COMMANDS OFF)
