#!/usr/bin/env bash
# Builds the pinned libsodium as a static library, once, and prints the prefix that holds it.
set -euo pipefail
# shellcheck source=sources.sh
source "$(dirname "${BASH_SOURCE[0]}")/sources.sh"

recipe_libsodium() {
    with_configure --disable-shared --with-pic --disable-maintainer-mode
}

# Checkouts share the cache, and may be built at the same time.
mkdir -p "$cache/sodium"
exec 9>"$cache/sodium/lock"
flock 9
build_library "$cache/sodium" libsodium
echo "$cache/sodium/prefix"
