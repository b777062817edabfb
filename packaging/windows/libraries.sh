# shellcheck shell=bash disable=SC2154
# Cross-compiles what Sotto needs on Windows. What is under the LGPL has to be a DLL.

host=x86_64-w64-mingw32
windows=$cache/windows

with_mingw_cmake() {
    with_cmake --toolchain "$packaging/windows/toolchain.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix" "$@"
}

# Debian strips the headers that tablets need. The other features are left out to save time.
recipe_qtbase() {
    local unused=(dbus sql network testlib printsupport concurrent xml tabletevent pkg_config freetype
        vulkan pdf gif textodfwriter textmarkdownreader textmarkdownwriter graphicsview
        mdiarea wizard)
    unused=("${unused[@]/#/-DFEATURE_}")
    with_mingw_cmake -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR=/usr/lib/x86_64-linux-gnu/cmake \
        -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DINPUT_opengl=no -DFEATURE_optimize_size=ON \
        "${unused[@]/%/=OFF}"
    find src/3rdparty/{double-conversion,harfbuzz-ng,libjpeg,libpng,pcre2,tinycbor,zlib} \
        \( -iname '*licen[cs]e*' -o -name 'COPY*' \) \
        -exec cp --parents -t "$prefix/licences/qtbase" {} +
}

recipe_libsodium() {
    with_configure --host=$host CC=$host-gcc-posix --disable-shared --disable-maintainer-mode
    sed -i 's/^Cflags:.*/& -DSODIUM_STATIC/' "$prefix/lib/pkgconfig/libsodium.pc"
}

recipe_libuv() {
    with_mingw_cmake -DBUILD_TESTING=OFF -DLIBUV_BUILD_SHARED=OFF
    # Its own description names a library that the static build does not make.
    sed 's/-l:libuv.a/-luv/' "$prefix/lib/pkgconfig/libuv-static.pc" >"$prefix/lib/pkgconfig/libuv.pc"
}

recipe_opus() {
    with_neural_opus --host=$host CC=$host-gcc-posix --disable-shared
}

recipe_portaudio() {
    # WASAPI's recorded sound is dated into the future, by as much as it is old.
    sed -i 's/\(inputBufferAdcTime = timeInfo.currentTime\) +/\1 -/' src/hostapi/wasapi/pa_win_wasapi.c
    with_mingw_cmake -DPA_USE_WASAPI=ON -DPA_USE_WDMKS=OFF -DPA_USE_DS=OFF -DPA_BUILD_STATIC=OFF \
        -DPA_LIBNAME_ADD_SUFFIX=OFF
}

recipe_speexdsp() {
    with_configure --host=$host CC=$host-gcc-posix --disable-shared --disable-examples
}

recipe_kissfft() {
    with_mingw_cmake -DKISSFFT_STATIC=ON -DKISSFFT_{TEST,TOOLS}=OFF -DCMAKE_INSTALL_INCLUDEDIR=include
}

recipe_libsndfile() {
    with_mingw_cmake -DBUILD_SHARED_LIBS=ON -DENABLE_{EXTERNAL_LIBS,MPEG,CPACK}=OFF \
        -DBUILD_{PROGRAMS,EXAMPLES,TESTING}=OFF
}

recipe_sqlite() {
    mkdir -p ../build
    cd ../build || return
    ../source/configure --disable-tcl
    make sqlite3.c sqlite3.pc
    $host-gcc-posix -O2 -DSQLITE_OMIT_LOAD_EXTENSION -c sqlite3.c
    $host-ar rcs "$prefix/lib/libsqlite3.a" sqlite3.o
    cp sqlite3.h "$prefix/include"
    sed "s|^prefix=.*|prefix=$prefix|; /^Libs.private/d" sqlite3.pc >"$prefix/lib/pkgconfig/sqlite3.pc"
}

# Only the lite runtime. The code for it comes from this machine's protoc, which must be as old.
recipe_protobuf() {
    cmake -S . -B ../build -G Ninja --toolchain "$packaging/windows/toolchain.cmake" \
        -DCMAKE_BUILD_TYPE=MinSizeRel -Dprotobuf_{BUILD_TESTS,BUILD_PROTOC_BINARIES,WITH_ZLIB}=OFF
    cmake --build ../build --parallel "$jobs" --target libprotobuf-lite
    cp ../build/libprotobuf-lite.a "$prefix/lib"
    cd src || return
    find google \( -name '*.h' -o -name '*.inc' \) -exec cp --parents -t "$prefix/include" {} +
}

recipe_miniupnpc() {
    with_mingw_cmake -DUPNPC_BUILD_{SHARED,TESTS,SAMPLE}=OFF
    printf '%s\n' 'Name: miniupnpc' 'Description: UPnP client' "Version: $(cat VERSION)" \
        "Libs: -L$prefix/lib -lminiupnpc -lws2_32 -liphlpapi" \
        "Cflags: -I$prefix/include -DMINIUPNP_STATICLIB" >"$prefix/lib/pkgconfig/miniupnpc.pc"
}

recipe_utf8proc() {
    with_mingw_cmake -DBUILD_SHARED_LIBS=ON
}

# iconv on Windows' own code pages. Debian has this one file only inside GLib's source, and with no
# header. It is in the public domain, and nothing else of GLib is used.
recipe_win-iconv() {
    $host-gcc-posix -O2 -c glib/win_iconv.c
    $host-ar rcs "$prefix/lib/libiconv.a" win_iconv.o
    printf '%s\n' '#pragma once' '#include <stddef.h>' '#ifdef __cplusplus' 'extern "C" {' '#endif' \
        "$(sed -n '/^typedef void\* iconv_t;/,/^size_t iconv(/p' glib/win_iconv.c)" \
        '#ifdef __cplusplus' '}' '#endif' >"$prefix/include/iconv.h"
    rm -r COPYING LICENSES
    sed '/\*\//q' glib/win_iconv.c >LICENSE
}

# Sotto uses one of its digests, and only that is built.
recipe_libmd() {
    touch config.h
    $host-gcc-posix -O2 -I. -Iinclude -c src/sha1.c
    $host-ar rcs "$prefix/lib/libmd.a" sha1.o
    cp include/sha1.h "$prefix/include"
    printf '%s\n' 'Name: libmd' 'Description: SHA-1' "Version: $(cat .dist-version)" \
        "Libs: -L$prefix/lib -lmd" "Cflags: -I$prefix/include" >"$prefix/lib/pkgconfig/libmd.pc"
}

# Qt finds it and uses it too.
recipe_zlib() {
    $host-gcc-posix -O2 -c ./*.c
    $host-ar rcs "$prefix/lib/libz.a" ./*.o
    cp zlib.h zconf.h "$prefix/include"
}

recipe_yaml-cpp() {
    with_mingw_cmake -DYAML_CPP_BUILD_{TESTS,TOOLS,CONTRIB}=OFF
}

# These are the same on every system, and so are taken from this one.
header_only_packages=(libcli11-dev libexpected-dev nlohmann-json3-dev)

build_windows_libraries() {
    local name
    mkdir -p "$windows"/prefix/{include,lib/pkgconfig}
    for name in libsodium libuv opus portaudio speexdsp libsndfile sqlite protobuf miniupnpc \
        kissfft libmd zlib utf8proc win-iconv yaml-cpp qtbase; do
        build_library "$windows" "$name"
    done
    dpkg-query --listfiles "${header_only_packages[@]}" | sed -n -E 's,^/usr/(include/|.*cmake),\1,p' |
        tar --create --directory /usr --no-recursion --files-from - |
        tar --extract --directory "$windows/prefix"
}
