# Makes CPack's archive for a port: what has been installed, with all the licences beside it.
# Set CPACK_GENERATOR first, and archive_suffix if the name should end in one.
install(FILES LICENSE DESTINATION licences RENAME dino-runner.txt)
install(DIRECTORY ${PROJECT_BINARY_DIR}/libraries/licences DESTINATION . PATTERN cmocka EXCLUDE)
set(CPACK_PACKAGE_FILE_NAME ${PROJECT_NAME}-${PROJECT_VERSION}-${DINO_SYSTEM}${archive_suffix})
set(CPACK_STRIP_FILES ON)
include(CPack)
