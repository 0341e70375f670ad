# What a build for Linux adds to the top CMakeLists.txt.
find_package(Threads REQUIRED)
target_link_libraries(dino_os PRIVATE Threads::Threads)

# For the few things that SDL 2 does badly: see src/platform/desktop.h.
pkg_check_modules(desktop REQUIRED IMPORTED_TARGET x11 dbus-1)
target_link_libraries(dino_platform PRIVATE PkgConfig::desktop)

add_subdirectory(packaging)
