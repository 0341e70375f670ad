# What a build for the web adds to the top CMakeLists.txt.

# Each of these has a stand-in in src/os/web or src/platform/web.
set_source_files_properties(src/os/abilities.c src/os/local_day.c src/platform/software.c
                            src/platform/window.c assets/sounds/sound_files.c
                            PROPERTIES HEADER_FILE_ONLY ON)

# A compound literal may leave its last fields zero. gcc takes that as meant, and clang does not.
target_compile_options(dino_core PUBLIC -Wno-missing-field-initializers)

# Or Emscripten would offer its own imitation of SDL 1.
target_compile_options(dino_platform PRIVATE -sUSE_SDL=0)
target_include_directories(dino_platform SYSTEM PRIVATE ${CMAKE_PREFIX_PATH}/include/SDL2)

set(bridge ${CMAKE_CURRENT_LIST_DIR}/bridge.js)
set_target_properties(dino-runner PROPERTIES OUTPUT_NAME game LINK_DEPENDS ${bridge}
                      # Debian's Emscripten finds its modules there, whichever Node.js is installed.
                      C_LINKER_LAUNCHER "env;NODE_PATH=/usr/share/nodejs")
target_link_options(dino-runner PRIVATE --js-library=${bridge} -sUSE_SDL=0
  # A module that page.js starts, with no file system but the page's and no eval().
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sEXPORTED_RUNTIME_METHODS=callMain -sEXPORTED_FUNCTIONS=_main,_malloc -sWASM_BIGINT
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB)

install(CODE "set(source [[${PROJECT_SOURCE_DIR}]])\nset(build [[${PROJECT_BINARY_DIR}]])")
install(SCRIPT ${CMAKE_CURRENT_LIST_DIR}/site.cmake)

# Emscripten's runtime and its C library are part of the page.
find_file(emscripten_licence NAMES copyright LICENSE REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/share/doc/emscripten ${EMSCRIPTEN_ROOT_PATH})
install(FILES ${emscripten_licence} DESTINATION licences RENAME emscripten.txt)

set(CPACK_GENERATOR ZIP)
set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
include(packaging/libraries/archive.cmake)
