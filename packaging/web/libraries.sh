# shellcheck shell=bash disable=SC2034,SC2154
# What scripts/libraries needs to know for the web page, where small counts for more than quick.
packages=(emscripten)
compiler=emcc
options[libsdl2]+=$(off SDL_ DISKAUDIO DUMMYAUDIO DUMMYVIDEO HIDAPI LOADSO OFFSCREEN PTHREADS \
    SYSTEM_ICONV THREADS VIRTUAL_JOYSTICK)
# Only so that FreeType is built again when that list changes.
options[freetype]+=" -DMODULES_SUM=$(cksum <packaging/web/freetype_modules.def | tr -d " ")"
for library in "${libraries[@]}"; do
    # shellcheck disable=SC2004 # the array has words for keys
    options[$library]+=" -DCMAKE_BUILD_TYPE=MinSizeRel"
done
