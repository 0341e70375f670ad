# The tests of the rules and the store, built for Windows. test_units.sh runs them under Wine.
set(tests_dir ${PROJECT_SOURCE_DIR}/tests)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support CONFIGURE_DEPENDS ${tests_dir}/support/*.c)
list(FILTER support EXCLUDE REGEX "(user|png_writer)\\.c$") # they need more of POSIX
add_library(test_support STATIC posix/posix.c ${support})
target_include_directories(test_support PUBLIC posix ${tests_dir} ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(test_support PUBLIC _GNU_SOURCE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# cmocka has its messages checked as if for Microsoft's old printf.
target_compile_options(test_support PUBLIC -Wno-format -include ${CMAKE_CURRENT_SOURCE_DIR}/posix/posix.h)
target_link_libraries(test_support PUBLIC dino_app dino_cli dino_platform PkgConfig::sdl
                      PkgConfig::cmocka)
target_link_options(test_support INTERFACE LINKER:--wrap=os_date_s,--wrap=os_random
                    LINKER:--undefined=__wrap_os_date_s)

file(GLOB files CONFIGURE_DEPENDS RELATIVE ${tests_dir} ${tests_dir}/*/test_*.c)
list(FILTER files INCLUDE REGEX "^(core|games|runner|dragon|pong|bounce|store)/|^cli/test_options")
# Those two try Linux's own calls. This folder has their counterparts.
list(REMOVE_ITEM files store/test_os.c store/test_durability.c)
list(APPEND files ports/windows/test_os.c ports/windows/test_durability.c)

add_custom_target(wine_tests)
foreach(file ${files})
  string(REGEX REPLACE "(.*/)?(.*)/test_(.*)\\.c" "\\2.\\3" name ${file})
  add_executable(${name} ${tests_dir}/${file})
  target_link_libraries(${name} PRIVATE test_support)
  add_dependencies(wine_tests ${name})
  add_test(NAME ${name} COMMAND wine $<TARGET_FILE:${name}>)
endforeach()

add_executable(shot ${tests_dir}/tools/shot.c)
target_link_libraries(shot PRIVATE test_support)
add_executable(user user.c)
target_link_libraries(user PRIVATE dino_core)
target_link_options(user PRIVATE -municode)

# For scripts/bench.
add_executable(yardstick ${PROJECT_SOURCE_DIR}/bench/yardstick.c)
target_link_libraries(yardstick PRIVATE dino_core PkgConfig::sdl rpcrt4)
