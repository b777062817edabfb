#!/usr/bin/env bash
# Makes the .deb and prints its path. Arguments go to CMake. Run it as `./dev package deb`.
set -euo pipefail
# shellcheck source=../sources.sh
source "$(dirname "${BASH_SOURCE[0]}")/../sources.sh"

build=$root/build-linux
sodium=$("$packaging/sodium.sh")
build_sotto "$build" -DCMAKE_INSTALL_PREFIX=/usr -DSOTTO_SODIUM_PREFIX="$sodium" "$@"
rm -rf "$build/deb"
umask 022
cpack --config "$build/CPackConfig.cmake" -B "$build/deb" >&2
made=("$build"/deb/*.deb)
mv "${made[0]}" "$root/dist"
echo "$root/dist/${made[0]##*/}"
