# Lays the game's data out beside the program, as an installation does. Links, not copies, so that an
# edited shader or level is seen at once.

set(HYZER_DATA ${PROJECT_BINARY_DIR}/share/hyzer)
file(MAKE_DIRECTORY ${HYZER_DATA})
foreach(folder assets levels shaders)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${HYZER_DATA}/${folder} SYMBOLIC)
endforeach()

if(HYZER_GRAPHICS)
  configure_file(${HYZER_FONT} ${HYZER_DATA}/fonts/Quicksand-Bold.ttf COPYONLY)
endif()
