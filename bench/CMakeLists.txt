pkg_check_modules(xlib REQUIRED IMPORTED_TARGET x11 xext xtst xdamage)

add_executable(probe probe.c screen.c usage.c latency.c)
target_compile_definitions(probe PRIVATE _GNU_SOURCE)
target_link_libraries(probe PRIVATE PkgConfig::xlib)

add_executable(yardstick yardstick.c)
target_link_libraries(yardstick PRIVATE PkgConfig::sdl)

add_library(pad MODULE pad.c)
target_compile_definitions(pad PRIVATE _GNU_SOURCE)
target_link_libraries(pad PRIVATE PkgConfig::sdl ${CMAKE_DL_LIBS})
