# hyzer_layer(NAME USES targets... [HIDES targets...]) makes the library for the folder src/NAME.
#
# src/ itself is on no include path. Each layer exports a folder that holds only a link to its own
# sources, so #include "sim/world.h" compiles only in a target that uses sim. What a layer HIDES is
# not passed on to the layers that use it.
function(hyzer_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;HIDES;SOURCES")
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  set(exported ${PROJECT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${exported})
  file(CREATE_LINK ${folder} ${exported}/${name} SYMBOLIC)

  if(NOT layer_SOURCES)
    file(GLOB_RECURSE layer_SOURCES CONFIGURE_DEPENDS ${folder}/*.c)
  endif()
  add_library(${name} STATIC ${layer_SOURCES})
  target_include_directories(${name} PUBLIC ${exported})
  target_link_libraries(${name} PUBLIC ${layer_USES} PRIVATE ${layer_HIDES})
  target_compile_options(${name} PRIVATE ${HYZER_WARNINGS})
endfunction()

# Gives a layer the header "NAME/entries.inc": one ENTRY(stem) for each file, in alphabetical order.
# A subcommand or a benchmark is then added by adding its file.
function(hyzer_entries name)
  set(entries "")
  foreach(source IN LISTS ARGN)
    cmake_path(GET source STEM stem)
    list(APPEND entries "ENTRY(${stem})\n")
  endforeach()
  list(SORT entries)
  list(JOIN entries "" content)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/entries/${name}/entries.inc CONTENT "${content}")
  target_include_directories(${name} PRIVATE ${PROJECT_BINARY_DIR}/entries)
endfunction()
