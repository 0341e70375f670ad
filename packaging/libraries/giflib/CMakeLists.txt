# giflib has no CMake project of its own. scripts/libraries gives SOURCE.
cmake_minimum_required(VERSION 3.21)
project(giflib C)
set(files dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
list(TRANSFORM files PREPEND ${SOURCE}/)
add_library(gif ${files})
install(TARGETS gif)
install(FILES ${SOURCE}/gif_lib.h TYPE INCLUDE)
