# shellcheck shell=bash disable=SC2034,SC2154
# What scripts/libraries needs to know for any Linux. SDL is built with the headers of X11, Wayland,
# PulseAudio, ALSA, udev and D-Bus, and loads whichever of them it finds when the game starts.
# PipeWire is reached through its PulseAudio service.
packages=(gcc g++ libc6-dev libasound2-dev libpulse-dev libdbus-1-dev libudev-dev libegl-dev libgl-dev
    libgles-dev libx11-dev libxcursor-dev libxext-dev libxfixes-dev libxi-dev libxrandr-dev libxss-dev
    libwayland-dev libdecor-0-dev libxkbcommon-dev)
compiler=gcc
options[libsdl2]+=$(off SDL_ ARTS ESD JACK NAS OSS PIPEWIRE SNDIO LIBSAMPLERATE IBUS KMSDRM RPI VIVANTE RPATH)
