# shellcheck shell=bash disable=SC2034,SC2154
# What scripts/libraries needs to know for Windows. Direct3D draws there.
packages=(gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32)
compiler=x86_64-w64-mingw32-gcc-win32
options[libsdl2]+=$(off SDL_ OPENGL OPENGLES)-DSDL2_DISABLE_SDL2MAIN=ON

libraries+=(cmocka) # for the tests that run under Wine
options[cmocka]=$(off '' WITH_EXAMPLES PICKY_DEVELOPER)-DCMAKE_SHARED_LINKER_FLAGS=-static-libgcc
