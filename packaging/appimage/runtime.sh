#!/usr/bin/env bash
# runtime.sh FILE builds the program that goes at the head of the AppImage.
set -euo pipefail
# shellcheck source=../sources.sh
source "$(dirname "${BASH_SOURCE[0]}")/../sources.sh"

own=$cache/linux

# With gzip alone: LZO is under the GPL, and the others would only add to the size.
recipe_squashfuse() {
    autoreconf --install
    with_configure --disable-{shared,demo,high-level,multithreading} --without-{xz,lzo,lz4,zstd}
    objcopy --redefine-sym main=squashfuse_main squashfuse_ll-ll_main.o "$prefix/lib/squashfuse_main.o"
}

build_library "$own" squashfuse
g++ -std=c++20 -Os -Wall -Wextra -fstack-protector-strong -s -o "$1" "$packaging/appimage/runtime.cpp" \
    -isystem "$own/prefix/include" "$own"/prefix/lib/{squashfuse_main.o,libsquashfuse_ll.a} \
    -l:libfuse3.a -l:libz.a -static-libstdc++ -static-libgcc -Wl,--gc-sections,-z,relro,-z,now
# The mark of a type-2 AppImage, in the padding of the ELF header.
printf 'AI\002' | dd of="$1" bs=1 seek=8 conv=notrunc status=none
