pkg_check_modules(xlib REQUIRED IMPORTED_TARGET x11 xext xtst xdamage)

add_executable(probe probe.c screen.c usage.c latency.c)
target_compile_definitions(probe PRIVATE _GNU_SOURCE)
target_link_libraries(probe PRIVATE PkgConfig::xlib)

add_executable(yardstick yardstick.c)
target_link_libraries(yardstick PRIVATE PkgConfig::sdl)

# These are preloaded into the game.
foreach(name pad drawing)
  add_library(${name} MODULE ${name}.c)
  target_compile_definitions(${name} PRIVATE _GNU_SOURCE)
  target_link_libraries(${name} PRIVATE PkgConfig::sdl ${CMAKE_DL_LIBS})
endforeach()

# The test window.frames preloads it too.
add_library(modelled_display MODULE modelled_display.c ../tests/support/display.c ../src/core/rng.c)
target_include_directories(modelled_display PRIVATE ../tests ../include)
target_compile_definitions(modelled_display PRIVATE _GNU_SOURCE)
target_compile_options(modelled_display PRIVATE -fno-sanitize=all)
target_link_options(modelled_display PRIVATE -fno-sanitize=all)
target_link_libraries(modelled_display PRIVATE PkgConfig::sdl ${CMAKE_DL_LIBS})

# Only compiled here: library.sh links it with the rules of release 1.0.0.
add_library(rules OBJECT rules.c)
target_link_libraries(rules PRIVATE dino_games)

# The same: commands.sh links it with both releases.
add_library(stalls OBJECT stalls.c)
target_link_libraries(stalls PRIVATE dino_app)
