# What `cmake --install` delivers, and the .deb files and tarball that CPack makes of it.
include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)

# The project has no address. These fields are mandatory, so they hold reserved names.
set(APP_ID example.dino_runner.DinoRunner)
set(MAINTAINER "The Dino Runner authors <authors@dino-runner.example>")
string(TIMESTAMP DATE "%Y-%m-%d" UTC)
string(TIMESTAMP MAIL_DATE "%a, %d %b %Y %H:%M:%S +0000" UTC)

# Fills in a template and installs it compressed, as Debian wants manuals and changelogs.
function(install_compressed name)
  configure_file(${name}.in ${name} @ONLY)
  execute_process(COMMAND gzip -9nkf ${CMAKE_CURRENT_BINARY_DIR}/${name} COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz ${ARGN})
endfunction()

install(TARGETS dino-runner)
add_subdirectory(../src/library library)
install(FILES dino-runner.desktop dino-runner-replay.desktop DESTINATION ${share}/applications)
install(FILES mime.xml DESTINATION ${share}/mime/packages RENAME dino-runner.xml)
install(FILES completion.bash DESTINATION ${share}/bash-completion/completions RENAME dino-runner)
foreach(size 16 32 48 64 128 256)
  install(FILES ../assets/icons/dino-runner-${size}.png RENAME dino-runner.png
          DESTINATION ${share}/icons/hicolor/${size}x${size}/apps)
endforeach()
configure_file(metainfo.xml.in ${APP_ID}.metainfo.xml @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${APP_ID}.metainfo.xml DESTINATION ${share}/metainfo)
install_compressed(dino-runner.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

# The desktop knows replays only once its databases are rebuilt. For a staged install or a package,
# that is the package manager's job.
install(CODE "set(share [[${share}]])")
install(CODE [[
  if("$ENV{DESTDIR}" STREQUAL "" AND NOT CMAKE_INSTALL_PREFIX MATCHES "/_CPack_Packages/")
    cmake_path(ABSOLUTE_PATH share BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
    execute_process(COMMAND update-mime-database "${share}/mime")
    execute_process(COMMAND update-desktop-database "${share}/applications")
  endif()
]])

# Makes a component a .deb of its own. The first line of the description is its summary.
# EXCLUDE_FROM_ALL after it keeps the package's copy of the licence out of a plain install.
function(add_deb component package section description)
  set(folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/${package})
  install(FILES ../LICENSE DESTINATION ${folder} RENAME copyright COMPONENT ${component} ${ARGN})
  install_compressed(changelog DESTINATION ${folder} COMPONENT ${component} ${ARGN})
  string(TOUPPER CPACK_DEBIAN_${component} its)
  set(${its}_PACKAGE_NAME ${package} PARENT_SCOPE)
  set(${its}_PACKAGE_SECTION ${section} PARENT_SCOPE)
  set(${its}_DESCRIPTION ${description} PARENT_SCOPE)
endfunction()

# Debian's games section would demand /usr/games, which is not on every PATH.
add_deb(game dino-runner misc "fair, quick dinosaur runner with three companion games
Outrun a meteor through five pixel-art lands, on a course that can always be
cleared. Race a friend's ghost, or play a party of up to four. A dragon
shooter, Pong and a bouncing ball come with it.")
# The library is apart from the game, so that a server that trains agents needs no SDL.
add_deb(library libdino-runner1 libs "Dino Runner's rules as a C library
It steps and draws many runs at once, for training agents, with no display."
        EXCLUDE_FROM_ALL)
add_deb(dev libdino-runner-dev libdevel "Dino Runner's rules as a C library: development files
The header and the pkg-config file, for building programs with libdino-runner."
        EXCLUDE_FROM_ALL)
set(CPACK_DEBIAN_DEV_PACKAGE_DEPENDS "libdino-runner1 (= ${PROJECT_VERSION})")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_BINARY_DIR}/triggers)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/triggers "activate-noawait ldconfig\n")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_PACKAGE_CONTACT ${MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "") # or it would head the description of all three
set(CPACK_PACKAGE_FILE_NAME
    ${PROJECT_NAME}-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY >=)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
