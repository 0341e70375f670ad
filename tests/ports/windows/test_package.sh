#!/usr/bin/env bash
# What is in the package, and what the executable needs and says of itself.
# shellcheck source=tests/ports/windows/wine.sh
source "$(dirname "$0")/wine.sh"
need icoutils
unpack
expect_licences "$installed"
expect "the list of programs" "$(cd "$installed" && find . -iname '*.exe' -o -iname '*.dll')" ./dino-runner.exe

x86_64-w64-mingw32-objdump -p "$exe" >headers
grep -q 'Windows GUI' headers || fail "a double click would open a console"
own='advapi32|dwmapi|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|rpcrt4|setupapi|shell32|user32|version|winmm'
grep -q 'DLL Name: KERNEL32' headers || fail "objdump listed no DLLs"
expect "the list of DLLs that Windows lacks" "$(grep 'DLL Name' headers | grep -viE " ($own)\.dll$")" ""

wrestool -x --type=group_icon "$exe" >icon.ico
expect "the list of icons" "$(identify -format '%w ' icon.ico)" "16 32 48 64 128 256 "
wrestool -x --raw --type=24 "$exe" | cmp - "$root/packaging/windows/dino-runner.manifest"
version=$("$game" --version)
wrestool -x --raw --type=version "$exe" | tr -d '\0' | grep -qaF "ProductVersion${version##* }" ||
    fail "the version details lack ${version##* }"
