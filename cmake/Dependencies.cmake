# Finds each library, or stops with the name of the package that has it.

function(hyzer_require found what package)
  if(NOT found)
    message(FATAL_ERROR "${what} is missing. On Debian or Ubuntu: sudo apt install ${package}")
  endif()
endfunction()

# Makes the target PkgConfig::<name>.
function(hyzer_library name module package)
  pkg_check_modules(${name} QUIET IMPORTED_TARGET GLOBAL ${module})
  hyzer_require("${${name}_FOUND}" "The library ${module}" ${package})
endfunction()

find_package(PkgConfig QUIET)
hyzer_require("${PKG_CONFIG_FOUND}" pkg-config pkg-config)
find_package(Threads REQUIRED)

hyzer_library(cglm cglm libcglm-dev)
hyzer_library(yaml yaml-0.1 libyaml-dev)
hyzer_library(utf8proc libutf8proc libutf8proc-dev)
hyzer_library(zlib zlib zlib1g-dev)
hyzer_library(xxhash libxxhash libxxhash-dev)
hyzer_library(jansson jansson>=2.14 libjansson-dev)

if(HYZER_TESTS)
  hyzer_library(cmocka cmocka libcmocka-dev)
endif()

if(HYZER_GRAPHICS)
  hyzer_library(sdl2 sdl2>=2.24 libsdl2-dev)
  hyzer_library(stb stb libstb-dev)

  find_file(HYZER_FONT Quicksand-Bold.ttf
    PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES truetype/quicksand quicksand TTF)
  hyzer_require("${HYZER_FONT}" "The font Quicksand" fonts-quicksand)

  find_program(HYZER_GLAD glad)
  hyzer_require("${HYZER_GLAD}" "The OpenGL loader generator glad 2" python3-glad)
  set(glad_folder ${PROJECT_BINARY_DIR}/glad)
  add_custom_command(
    OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
    COMMAND ${HYZER_GLAD} --quiet --api gl:core=3.3 --extensions=GL_ARB_ES2_compatibility --reproducible
            --out-path ${glad_folder} c
    COMMENT "Generating the OpenGL 3.3 loader"
    VERBATIM)
  add_library(glad STATIC ${glad_folder}/src/gl.c)
  target_include_directories(glad SYSTEM PUBLIC ${glad_folder}/include)
endif()
