# shellcheck shell=bash disable=SC2034
# Sourced by the other scripts: which Debian packages each job needs, and how to get them.

TO_BUILD=(gcc libc6-dev cmake ninja-build pkgconf libinih-dev libx11-dev libdbus-1-dev libwayland-dev
    libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libsdl2-ttf-dev libgif-dev libpng-dev)
TO_TEST=("${TO_BUILD[@]}" libcmocka-dev xvfb xauth xdotool openbox wmctrl x11-utils x11-xkb-utils
    imagemagick libgl1-mesa-dri sox jq python3 procps bash-completion libxtst-dev libxdamage-dev
    dbus python3-dbus python3-gi weston pulseaudio pulseaudio-utils shared-mime-info
    xclip desktop-file-utils libglib2.0-bin python3-pil python3-numpy python3-png)
TO_MAKE_ASSETS=(python3 python3-pil python3-numpy python3-png python3-fonttools sox)

# Installs those of the packages that are missing. Without apt it can only name them, which it
# does if the calling script fails.
need() {
    if ! command -v apt-get >/dev/null; then
        needed+=("$@")
        trap '(($? == 0)) || echo "This needs what Debian calls: ${needed[*]}" >&2' EXIT
        return
    fi
    local installed package missing=() as_root=()
    installed=$(dpkg-query -W -f '${db:Status-Status}=${Package} ' "$@" 2>/dev/null) || true
    for package; do
        [[ " $installed" == *" installed=$package "* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    ((EUID == 0)) || as_root=(sudo)
    local install=(apt-get install --yes --no-install-recommends "${missing[@]}")
    echo "Some packages are missing. Running: ${as_root[*]:+sudo }${install[*]}" >&2
    # One unreachable source fails the update, though the others may have all that is wanted.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive "${install[@]}" -qq >&2 </dev/null
}
