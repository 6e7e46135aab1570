# The language, the warnings, and the flags that bit-exact results depend on.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Asserts stay on in the game that people play: they are cheap, and a wrong result is worse.
set(CMAKE_C_FLAGS_RELEASE "-O2")

add_compile_definitions(_XOPEN_SOURCE=700)

# A fused multiply-add rounds once where other processors round twice. The other two flags change no
# result; they let square roots and selects be inlined and vectorised.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)

if(HYZER_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -g -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
  add_library(keep_libraries OBJECT ${CMAKE_CURRENT_LIST_DIR}/keep_libraries.c)
  link_libraries($<TARGET_OBJECTS:keep_libraries>)
endif()
if(HYZER_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

set(HYZER_WARNINGS
  -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wdouble-promotion -Wshadow -Wcast-qual
  -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla -Wno-missing-field-initializers
  $<$<BOOL:${HYZER_STRICT}>:-Werror>)
