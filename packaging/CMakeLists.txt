# What `cmake --install` delivers, and the .deb and tarball that CPack makes of it.
include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})

# The project has no address. These fields are mandatory, so they hold reserved names.
set(APP_ID example.dino_runner.DinoRunner)
set(MAINTAINER "The Dino Runner authors <authors@dino-runner.example>")
string(TIMESTAMP DATE "%Y-%m-%d" UTC)
string(TIMESTAMP MAIL_DATE "%a, %d %b %Y %H:%M:%S +0000" UTC)

# Fills in a template and installs it compressed, as Debian wants manuals and changelogs.
function(install_compressed name destination)
  configure_file(${name}.in ${name} @ONLY)
  execute_process(COMMAND gzip -9nkf ${CMAKE_CURRENT_BINARY_DIR}/${name} COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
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
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install_compressed(dino-runner.6 ${CMAKE_INSTALL_MANDIR}/man6)
install_compressed(changelog ${CMAKE_INSTALL_DOCDIR})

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

set(CPACK_GENERATOR DEB TGZ)
# They are for players, so they leave out the component `library`.
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} Unspecified /)
set(CPACK_PACKAGE_CONTACT ${MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "fair, quick dinosaur runner with three companion games")
set(CPACK_PACKAGE_DESCRIPTION
    "Jump the cacti and duck the birds in a pixel-art desert, on a course that can
always be cleared. Runs can be watched again and raced as ghosts. A dragon
shooter, Pong and a bouncing ball come with it.")
set(CPACK_PACKAGE_FILE_NAME
    ${PROJECT_NAME}-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# Debian's games section would demand /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
