# What `cmake --install` and CPack hand over. The game finds its data at ../share/hyzer from where
# the program is, so an installation can be moved, and these folders are not GNUInstallDirs' to choose.

set(HYZER_FONT_LICENCE /usr/share/doc/fonts-quicksand/copyright
  CACHE FILEPATH "The licence of the font, which is installed beside it")

add_executable(describe describe.c)
target_link_libraries(describe PRIVATE cli)
target_compile_options(describe PRIVATE ${HYZER_WARNINGS})

foreach(name hyzer.6 hyzer.bash)
  set(template ${CMAKE_CURRENT_SOURCE_DIR}/${name}.in)
  add_custom_command(OUTPUT ${name} COMMAND describe < ${template} > ${name} DEPENDS describe ${template})
endforeach()
add_custom_target(manual ALL DEPENDS hyzer.6 hyzer.bash)

install(TARGETS hyzer DESTINATION bin)
install(DIRECTORY ../../assets ../../levels ../../shaders DESTINATION share/hyzer PATTERN ".*" EXCLUDE)
install(DIRECTORY ${HYZER_DATA}/fonts DESTINATION share/hyzer)
install(FILES ${HYZER_FONT_LICENCE} DESTINATION share/hyzer/fonts RENAME Quicksand-licence.txt)
install(FILES ../../LICENSE DESTINATION share/doc/hyzer RENAME copyright)
install(FILES hyzer.desktop DESTINATION share/applications)
install(FILES hyzer.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hyzer.6 DESTINATION share/man/man6)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hyzer.bash
  DESTINATION share/bash-completion/completions RENAME hyzer)

set(CPACK_GENERATOR DEB TXZ)
set(CPACK_PACKAGE_NAME hyzer)
set(CPACK_PACKAGE_FILE_NAME hyzer-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Hyzer authors")
set(CPACK_PACKAGE_DESCRIPTION "Throw the disc over the horizon, then run, jump and swim to where it lies.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL loads OpenGL as the game runs, so the search for linked libraries cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libgl1-mesa-dri")
include(CPack)
