# inih has no CMake project of its own. scripts/libraries gives SOURCE.
cmake_minimum_required(VERSION 3.21)
project(inih C)
add_library(inih ${SOURCE}/ini.c)
file(WRITE ${PROJECT_BINARY_DIR}/inih.pc [[
Name: inih
Description: Reads INI files
Version: 0
Cflags: -I${pcfiledir}/../../include
Libs: -L${pcfiledir}/.. -linih
]])
install(TARGETS inih)
install(FILES ${SOURCE}/ini.h TYPE INCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/inih.pc DESTINATION lib/pkgconfig)
