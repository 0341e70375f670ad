# What a build for Linux adds to the top CMakeLists.txt.
find_package(Threads REQUIRED)
target_link_libraries(dino_os PRIVATE Threads::Threads)

# For the few things that SDL 2 does badly: see src/platform/desktop.h. They are loaded, not linked.
pkg_check_modules(desktop REQUIRED x11 dbus-1 wayland-client)
target_include_directories(dino_platform SYSTEM PRIVATE ${desktop_INCLUDE_DIRS})

option(DINO_PORTABLE "Package the executable alone, as built with scripts/libraries" OFF)
if(DINO_PORTABLE)
  install(TARGETS dino-runner DESTINATION .)
  configure_file(${CMAKE_CURRENT_LIST_DIR}/README.txt README.txt @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/README.txt DESTINATION .)
  set(CPACK_GENERATOR TGZ)
  set(archive_suffix -${CMAKE_SYSTEM_PROCESSOR}-portable)
  include(packaging/libraries/archive.cmake)
else()
  add_subdirectory(packaging)
endif()
