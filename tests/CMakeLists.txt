pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(test_support PUBLIC _GNU_SOURCE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC dino_app dino_cli dino_clip GIF::GIF PkgConfig::sdl
                      PkgConfig::cmocka)
# No test reads the real date or draws a real random number: see support/fake_clock.c.
target_link_options(test_support INTERFACE LINKER:--wrap=os_date_s,--wrap=os_random
                    LINKER:--undefined=__wrap_os_date_s)

# FOLDER/test_NAME.c is a cmocka program and FOLDER/test_NAME.sh a script that is given the
# executable. Either is the test FOLDER.NAME. tools/NAME.c is a program for scripts to use.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c */test_*.sh)
foreach(file ${tests})
  string(REGEX REPLACE "(.*)/test_(.*)\\..*" "\\1.\\2" name ${file})
  if(file MATCHES "\\.c$")
    add_executable(${name} ${file})
    target_link_libraries(${name} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${name})
  else()
    add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${file}
             $<TARGET_FILE:dino-runner>)
  endif()
  set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endforeach()

target_link_libraries(library.batch PRIVATE dino_library)
target_link_options(library.batch PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)

# The window tests preload these into the game.
foreach(name steady_clock scripted_pads)
  add_library(${name} MODULE window/${name}.c)
  target_compile_definitions(${name} PRIVATE _GNU_SOURCE)
  target_compile_options(${name} PRIVATE -fno-sanitize=all)
  target_link_options(${name} PRIVATE -fno-sanitize=all)
  target_link_libraries(${name} PRIVATE PkgConfig::sdl ${CMAKE_DL_LIBS})
endforeach()

file(GLOB tools CONFIGURE_DEPENDS tools/*.c)
foreach(file ${tools})
  cmake_path(GET file STEM name)
  add_executable(${name} ${file})
  target_link_libraries(${name} PRIVATE test_support)
endforeach()

# fuzz/fuzz_NAME.c is a libFuzzer target, for scripts/fuzz. Other builds only compile it.
option(DINO_FUZZ "Link the fuzz targets, which needs clang" OFF)
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/fuzz_*.c)
foreach(file ${fuzzers})
  cmake_path(GET file STEM name)
  if(DINO_FUZZ)
    add_executable(${name} ${file})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT ${file})
  endif()
  target_include_directories(${name} PRIVATE . ${PROJECT_SOURCE_DIR}/src)
  target_compile_definitions(${name} PRIVATE _GNU_SOURCE)
  target_link_libraries(${name} PRIVATE dino_cli dino_platform PkgConfig::sdl)
endforeach()
