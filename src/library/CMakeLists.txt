# libdino-runner: the runner's rules and drawing, with no SDL, no sound and no other game's rules.
find_package(PNG 1.6 REQUIRED)
set(root ${PROJECT_SOURCE_DIR})

# They are compiled again, for a shared library. The linker drops what nothing reaches.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c ${root}/src/core/*.c ${root}/src/painter/*.c
     ${root}/src/games/runner/*.c)
file(GLOB art CONFIGURE_DEPENDS ${root}/assets/sprites/*.c ${root}/assets/feels.c)
file(GLOB for_any_game CONFIGURE_DEPENDS ${root}/src/games/*.c)
list(REMOVE_ITEM for_any_game ${root}/src/games/games.c) # the list of them all
set(shared os/linux/folders.c os/linux/reading.c os/linux/writing.c
           store/seal.c os/linux/process.c store/replay.c store/replay_write.c store/summary.c
           store/tuning_file.c store/writer.c)
list(TRANSFORM shared PREPEND ${root}/src/)

add_library(library SHARED ${sources} ${for_any_game} ${shared} ${art})
target_include_directories(library PRIVATE ${root}/include ${root}/assets)
target_compile_definitions(library PRIVATE DINO_VERSION="${PROJECT_VERSION}")
target_link_libraries(library PRIVATE PNG::PNG m)
target_compile_options(library PRIVATE -fno-sanitize=all -ffunction-sections -fdata-sections)
target_link_options(library PRIVATE -fno-sanitize=all LINKER:--gc-sections,--no-undefined)
set_target_properties(library PROPERTIES OUTPUT_NAME dino-runner C_VISIBILITY_PRESET hidden)

# The files of a step are optimised as one. With any more, the flattened runner_advance() would
# take in the whole spawner, and linking would never end.
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  set(hot run.c runner/course.c runner/dino.c runner/ground.c runner/runner.c
          runner/runner_observation.c runner/runner_stride.c runner/stride.c)
  list(TRANSFORM hot PREPEND ${root}/src/games/)
  set_source_files_properties(step.c ${hot} PROPERTIES COMPILE_OPTIONS -flto)
  target_link_options(library PRIVATE -flto -flto-partition=one)
endif()

# The assembler reads the pictures in (dino/asset.h).
file(GLOB embedded CONFIGURE_DEPENDS ${root}/assets/*/*.png ${root}/examples/*.ini)
set_source_files_properties(${art} PROPERTIES OBJECT_DEPENDS "${embedded}"
                            COMPILE_OPTIONS "-Wa,-I${root}/assets")

if(SKBUILD)
  install(TARGETS library DESTINATION dino_runner)
  return()
endif()

include(GNUInstallDirs)
set_target_properties(library PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 1)
file(RELATIVE_PATH up_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
configure_file(dino-runner.pc.in dino-runner.pc @ONLY)
install(TARGETS library LIBRARY COMPONENT library NAMELINK_COMPONENT dev)
install(FILES ${root}/include/dino_runner.h TYPE INCLUDE COMPONENT dev)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/dino-runner.pc
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT dev)
