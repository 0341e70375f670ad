# What a build for Windows adds to the top CMakeLists.txt.
target_compile_definitions(dino_core PUBLIC _WIN32_WINNT=0x0a00 WIN32_LEAN_AND_MEAN SDL_MAIN_HANDLED)
target_link_libraries(dino_os PRIVATE ole32 uuid)
target_link_libraries(dino_platform PRIVATE dwmapi rpcrt4) # the second for SDL2_ttf
# No DLL of the compiler's, and as much stack as on Linux.
target_link_options(dino_core PUBLIC -static LINKER:--stack,0x800000)

enable_language(RC)
configure_file(${CMAKE_CURRENT_LIST_DIR}/resources.rc.in resources.rc @ONLY)
set_source_files_properties(${PROJECT_BINARY_DIR}/resources.rc PROPERTIES OBJECT_DEPENDS
    "${CMAKE_CURRENT_LIST_DIR}/dino-runner.manifest;${PROJECT_SOURCE_DIR}/assets/icons/dino-runner.ico")
target_sources(dino-runner PRIVATE ${PROJECT_BINARY_DIR}/resources.rc)
set_target_properties(dino-runner PROPERTIES WIN32_EXECUTABLE ON)

install(TARGETS dino-runner DESTINATION .)
foreach(text dino.cmd README.txt)
  configure_file(${CMAKE_CURRENT_LIST_DIR}/${text} ${text} @ONLY NEWLINE_STYLE CRLF)
  install(FILES ${PROJECT_BINARY_DIR}/${text} DESTINATION .)
endforeach()
# Parts of MinGW-w64's runtime are in the executable. Debian keeps their terms here.
install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licences/mingw-w64
        RENAME copyright.txt OPTIONAL)
set(CPACK_GENERATOR ZIP)
set(archive_suffix -x64)
include(packaging/libraries/archive.cmake)

enable_testing()
add_subdirectory(tests/ports/windows EXCLUDE_FROM_ALL)
