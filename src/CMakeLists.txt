# The layers, from the bottom up. Each sees only what it names here.

hyzer_layer(base USES PkgConfig::cglm m)
hyzer_layer(level USES base HIDES PkgConfig::yaml PkgConfig::jansson PkgConfig::utf8proc)
hyzer_layer(course USES level)
hyzer_layer(sim USES course)
hyzer_layer(replay USES sim HIDES PkgConfig::zlib PkgConfig::xxhash)
hyzer_layer(solver USES replay HIDES Threads::Threads)
hyzer_layer(scene USES sim)

file(GLOB cli_shared CONFIGURE_DEPENDS cli/*.c)
list(FILTER cli_shared EXCLUDE REGEX "/(main|launch)\\.c$")
file(GLOB subcommands CONFIGURE_DEPENDS cli/text/*.c)
set(cli_uses solver scene PkgConfig::jansson)

if(HYZER_GRAPHICS)
  hyzer_layer(render USES scene HIDES glad PkgConfig::stb Threads::Threads)
  hyzer_layer(audio USES sim PkgConfig::sdl2)
  hyzer_layer(input USES sim PkgConfig::sdl2)
  hyzer_layer(ui USES render input)
  hyzer_layer(editor USES ui solver)
  hyzer_layer(game USES editor audio)

  file(GLOB benchmarks CONFIGURE_DEPENDS bench/parts/*.c)
  hyzer_layer(bench USES game)
  hyzer_entries(bench ${benchmarks})
  # The baselines that vectorised loops are timed against.
  file(GLOB baselines CONFIGURE_DEPENDS bench/*_scalar.c)
  set_property(SOURCE ${baselines} PROPERTY COMPILE_OPTIONS -fno-tree-vectorize -fno-tree-slp-vectorize)

  file(GLOB graphical CONFIGURE_DEPENDS cli/graphical/*.c)
  list(APPEND subcommands ${graphical})
  list(APPEND cli_shared cli/launch.c)
  list(APPEND cli_uses bench)
endif()

hyzer_layer(cli SOURCES ${cli_shared} ${subcommands} USES ${cli_uses})
hyzer_entries(cli ${subcommands})
target_compile_definitions(cli PRIVATE HYZER_VERSION="${PROJECT_VERSION}")

add_executable(hyzer cli/main.c)
target_link_libraries(hyzer PRIVATE cli)
target_compile_options(hyzer PRIVATE ${HYZER_WARNINGS})
set_target_properties(hyzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
