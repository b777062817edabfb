#!/usr/bin/env bash
# Makes the AppImage and prints its path. Arguments go to CMake. Run it as `./dev package appimage`.
set -euo pipefail
# shellcheck source=../sources.sh
source "$(dirname "${BASH_SOURCE[0]}")/../sources.sh"

build=$root/build-linux
image=$build/AppDir
lib=$image/usr/lib
own=$cache/linux
system=/usr/lib/$(gcc -print-multiarch)
machine=$(uname -m)

# Sotto draws nothing with EGL, but on Wayland Qt draws no title bar without that plugin.
plugins=(platforms/libqxcb.so platforms/libqwayland-generic.so imageformats/libqjpeg.so
    wayland-shell-integration/libxdg-shell.so wayland-decoration-client/libbradient.so
    wayland-graphics-integration-client/libqt-plugin-wayland-egl.so
    platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so)
# These belong with the user's drivers, daemons and settings. They and what they need are spares,
# which AppRun uses only where the system has none.
systems_own=(libasound.so.2 libpulse.so.0 libdbus-1.so.3 libsystemd.so.0 libX11.so.6 libX11-xcb.so.1
    libwayland-client.so.0 libxkbcommon-x11.so.0 libfontconfig.so.1 libharfbuzz.so.0 libEGL.so.1
    libwayland-egl.so.1 libGLX.so.0 libOpenGL.so.0 libstdc++.so.6)
glibc='^(ld-linux|lib(c|m|dl|rt|pthread|resolv|mvec)\.so)'

recipe_opus() {
    with_neural_opus --disable-static
}

# Prints the runtime's path.
find_runtime() {
    local runtime=${SOTTO_APPIMAGE_RUNTIME:-$build/runtime}
    if [[ -z ${SOTTO_APPIMAGE_RUNTIME:-} ]]; then
        mkdir -p "$build"
        "$packaging/appimage/runtime.sh" "$runtime" >&2 || exit
    fi
    [[ $(od -An -tx1 -j8 -N3 "$runtime") == ' 41 49 02' ]] || fail "$runtime is no type-2 AppImage runtime."
    ! grep -qaP 'hsqs[\x00-\xff]{24}\x04\x00\x00\x00' "$runtime" || fail "$runtime is a whole AppImage, not a runtime."
    echo "$runtime"
}

# Prints "name path" for each library that the files need.
needs_of() {
    LD_LIBRARY_PATH=$own/prefix/lib ldd "$@" | awk '$2 == "=>" { print $1, $3 }' | sort -u | grep -vE "$glibc"
}

copy_libraries() {
    local name path spares needs target owners=()
    spares=$(printf '%s\n' "${systems_own[@]}" && needs_of "${systems_own[@]/#/$system/}" | cut -d' ' -f1)
    needs=$(needs_of "$image"/usr/bin/sotto* "$image"/usr/plugins/*/*.so)
    while read -r name path; do
        [[ -f $path ]] || fail "the library $name was not found."
        target=$lib/$name
        if [[ $path != "$own"/* ]]; then
            owners+=("$(dpkg-query --search "*/$(basename "$(realpath "$path")")" | sed 's/:.*//; q')")
            ! grep -qxF "$name" <<<"$spares" || target=$lib/spare/$name/$name
            # It is private to one version of libpulse.
            [[ $name != libpulsecommon* ]] || target=$lib/spare/libpulse.so.0/$name
        fi
        install -D -m 644 "$path" "$target"
    done <<<"$needs"
    local licences=$image/usr/share/doc/sotto/licences
    owners+=(qt6-qpa-plugins qt6-wayland qt6-translations-l10n libasound2-data fonts-dejavu-core
        libfuse3-dev)
    copy_debian_licences "$licences" "${owners[@]}"
    cp -r "$own"/prefix/licences/* "$licences"
    dpkg-query --show --showformat='${Package}: source ${source:Package} ${source:Version}\n' \
        "${owners[@]}" | sort -u >"$licences/debian-sources.txt"
    grep -E '^(libsodium|opus|squashfuse) ' "$packaging/sources.txt" >"$licences/other-sources.txt"
    # The runtime holds libfuse, whose licence asks that a user can link it again.
    install -D -m 644 -t "$licences/runtime" "$packaging"/appimage/runtime.{cpp,sh}
}

point_at_libraries() {
    local file
    strip --strip-unneeded "$image"/usr/bin/sotto* "$lib"/libopus.so.*
    for file in "$image"/usr/bin/sotto* "$image"/usr/plugins/*/*.so "$lib"/*.so* "$lib"/spare/*/*; do
        patchelf --set-rpath "\$ORIGIN/$(realpath --relative-to="${file%/*}" "$lib")" "$file"
    done
    printf '[Paths]\nPrefix=..\nPlugins=plugins\nTranslations=share/translations\n' >"$image/usr/bin/qt.conf"
}

runtime=$(find_runtime)
build_library "$own" opus
sodium=$("$packaging/sodium.sh")
build_sotto "$build" -DCMAKE_INSTALL_PREFIX=/usr -DSOTTO_GUI=ON -DSOTTO_SODIUM_PREFIX="$sodium" "$@"

umask 022
rm -rf "$image"
DESTDIR=$image cmake --install "$build" --component Runtime >/dev/null
rm -r "${image:?}/etc" "$lib/systemd"
for plugin in "${plugins[@]}"; do
    install -D -m 644 "$system/qt6/plugins/$plugin" "$image/usr/plugins/$plugin"
done
install -D -m 644 -t "$image/usr/share/translations" /usr/share/qt6/translations/qtbase_{de,es,fr,ar}.qm
install -D -m 644 -t "$image/usr/share/spare" "$packaging/appimage/fonts.conf" \
    /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold,Mono}.ttf
cp -r /usr/share/alsa "$image/usr/share/spare"
rm -rf "$image"/usr/share/spare/alsa/{alsa.conf.d,pulse-alsa.conf,ucm*,topology}
copy_libraries
point_at_libraries
install "$packaging/appimage/AppRun" "$image"
ln -s usr/share/applications/sotto.desktop usr/share/icons/hicolor/256x256/apps/sotto.png "$image"
ln -s sotto.png "$image/.DirIcon"

result=$root/dist/Sotto-$(version_in "$build")-$machine.AppImage
# Every runtime can read gzip.
mksquashfs "$image" "$build/files.squashfs" -root-owned -noappend -no-xattrs -comp gzip -quiet -no-progress >&2
rm -f "$result"
cat "$runtime" "$build/files.squashfs" >"$result"
chmod +x "$result"
echo "$result"
