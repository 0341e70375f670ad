# Any Linux of this machine's processor. Small sections let the linker drop what nothing calls.
set(CMAKE_C_COMPILER gcc)
set(CMAKE_C_FLAGS_INIT "-ffunction-sections -fdata-sections")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,--gc-sections,--as-needed")
