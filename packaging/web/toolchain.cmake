# WebAssembly, built with Emscripten. Every browser has had its vector instructions since 2023.
find_path(emscripten Emscripten.cmake PATHS /usr/share ENV EMSDK REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATH_SUFFIXES emscripten/cmake/Modules/Platform upstream/emscripten/cmake/Modules/Platform)
include(${emscripten}/Emscripten.cmake)
set(CMAKE_C_FLAGS_INIT "-msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext")
# Linking takes a second, and SDL asks hundreds of questions that a compiler alone can answer.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
# Keeps pkg-config from offering this machine's own libraries.
set(ENV{PKG_CONFIG_LIBDIR} ${CMAKE_PREFIX_PATH}/lib/pkgconfig)

# Every byte is downloaded. These parts of SDL and FreeType have no CMake option to leave them out.
add_compile_definitions(SDL_HAVE_BLIT_AUTO=0 SDL_HAVE_BLIT_N_RGB565=0 SDL_HAVE_RLE=0 SDL_HAVE_YUV=0
                        SDL_VIDEO_RENDER_SW=0
                        FT_CONFIG_MODULES_H="${CMAKE_CURRENT_LIST_DIR}/freetype_modules.def")
