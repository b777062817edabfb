#!/usr/bin/env bash
# Makes the MSI and prints its path. Arguments go to CMake. Run it as `./dev package msi`.
set -euo pipefail
# shellcheck source=../sources.sh
source "$(dirname "${BASH_SOURCE[0]}")/../sources.sh"
# shellcheck source=libraries.sh
source "$packaging/windows/libraries.sh"

build=$root/build-windows
stage=$build/stage
prefix=$windows/prefix

# Copies the DLLs that a file names, and those that they name. What is not found is part of Windows.
copy_needs_of() {
    local name path
    for name in $($host-objdump -p "$1" | awk '/DLL Name:/ { print $3 }'); do
        for path in "$prefix"/{bin,lib}/"$name" "$($host-g++-posix -print-file-name="$name")"; do
            if [[ $path == /* && -f $path && ! -f $stage/$name ]]; then
                cp "$path" "$stage"
                copy_needs_of "$path"
            fi
        done
    done
}

build_windows_libraries
build_sotto "$build" \
    --toolchain "$packaging/windows/toolchain.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix" \
    -DCMAKE_PREFIX_PATH="$prefix" -DQT_HOST_PATH=/usr -DSOTTO_GUI=ON \
    -DProtobuf_LIBRARY="$prefix/lib/libprotobuf-lite.a" -DCMAKE_INSTALL_{BINDIR,DATADIR}=. "$@"

rm -rf "$stage"
cmake --install "$build" --prefix "$stage" --component Runtime >/dev/null
install -D -t "$stage/platforms" "$prefix/plugins/platforms/qwindows.dll"
install -D -t "$stage/imageformats" "$prefix/plugins/imageformats/qjpeg.dll"
install -D -m 644 -t "$stage/translations" /usr/share/qt6/translations/qtbase_{de,es,fr,ar}.qm
printf '[Paths]\r\nPrefix=.\r\nPlugins=.\r\n' >"$stage/qt.conf"
for file in "$stage"/*.exe "$stage"/*/*.dll; do
    copy_needs_of "$file"
done
$host-strip --strip-unneeded "$stage"/*.{exe,dll} "$stage"/*/*.dll

licences=$stage/doc/sotto/licences
copy_debian_licences "$licences" gcc-mingw-w64-base mingw-w64-common qt6-translations-l10n
cp -r "$prefix"/licences/* "$licences"
grep -v '^squashfuse' "$packaging/sources.txt" >"$licences/sources.txt"

version=$(version_in "$build")
result=$root/dist/Sotto-$version-x64.msi
"$packaging/windows/wrap.sh" "$stage" "$version" "$result" >&2
echo "$result"
