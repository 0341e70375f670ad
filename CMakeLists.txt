cmake_minimum_required(VERSION 3.21)
project(dino-runner VERSION 1.1.0 LANGUAGES C
        DESCRIPTION "A fair, quick dinosaur runner with three companion games")

option(DINO_TESTS "Build the tests, which need cmocka" OFF)
option(DINO_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A run keeps any game's state in one plain buffer, which strict aliasing would forbid.
add_compile_options(-fno-strict-aliasing -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes
                    -Wmissing-prototypes -Wvla $<$<BOOL:${DINO_WERROR}>:-Werror>)

# The Python package builds only the library, and so needs none of what follows.
if(SKBUILD)
  add_subdirectory(src/library)
  return()
endif()

find_package(PkgConfig REQUIRED)
# By pkg-config, since SDL's companions have had CMake package files only since 2.6 (ttf: 2.20).
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET
                  sdl2>=2.0.18 SDL2_image>=2.0.0 SDL2_mixer>=2.0.2 SDL2_ttf>=2.0.12)
pkg_check_modules(inih REQUIRED IMPORTED_TARGET inih) # whose file often gives no version
find_package(GIF 5.1 REQUIRED)

# src/os and src/platform have a folder for each system, and packaging has its system.cmake.
set(other_systems linux windows web)
set(DINO_SYSTEM linux CACHE STRING "One of: ${other_systems}")
list(REMOVE_ITEM other_systems ${DINO_SYSTEM})
list(JOIN other_systems | other_systems)

# Makes the library dino_NAME from every C file below FOLDER. The rest is what it may use.
function(add_folder name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER sources EXCLUDE REGEX "/src/(os|platform)/(${other_systems})/[^/]*$")
  add_library(dino_${name} STATIC ${sources})
  target_include_directories(dino_${name} PUBLIC include assets)
  target_link_libraries(dino_${name} ${ARGN})
endfunction()

add_folder(assets assets)
add_folder(core src/core PUBLIC m)
add_folder(os src/os PUBLIC dino_core)
add_folder(games src/games PUBLIC dino_core dino_assets)
add_folder(store src/store PUBLIC dino_games dino_os PRIVATE PkgConfig::inih)
add_folder(cli src/cli PUBLIC dino_store)
add_folder(session src/session PUBLIC dino_store)
add_folder(app src/app PUBLIC dino_session)
add_folder(painter src/painter PUBLIC dino_core)
add_folder(platform src/platform PUBLIC dino_painter dino_assets dino_os PRIVATE PkgConfig::sdl)
add_folder(clip src/clip PUBLIC dino_store dino_platform PRIVATE GIF::GIF)
target_compile_definitions(dino_core PUBLIC DINO_VERSION="${PROJECT_VERSION}")

# The assembler reads pictures, sounds and the font straight into the executable (dino/asset.h).
file(GLOB embedded CONFIGURE_DEPENDS assets/*/*.png assets/*/*.ogg assets/*/*.ttf examples/*.ini)
get_target_property(asset_sources dino_assets SOURCES)
set_source_files_properties(${asset_sources} PROPERTIES OBJECT_DEPENDS "${embedded}")
target_compile_options(dino_assets PRIVATE "-Wa,-I${PROJECT_SOURCE_DIR}/assets")

add_executable(dino-runner src/main.c)
target_link_libraries(dino-runner PRIVATE dino_app dino_cli dino_clip dino_platform)

include(packaging/${DINO_SYSTEM}/system.cmake)

if(DINO_TESTS)
  enable_testing()
  find_package(PNG REQUIRED)
  add_folder(library src/library PUBLIC dino_store dino_painter PRIVATE PNG::PNG) # to be sanitized
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
