# shellcheck shell=bash
# Fetches the pinned sources and builds them into a prefix. Sourced by the scripts that make packages.

packaging=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=${packaging%/*}
cache=${XDG_CACHE_HOME:-$HOME/.cache}/sotto
jobs=${SOTTO_JOBS:-$(getconf _NPROCESSORS_ONLN)}

say() {
    printf 'package: %s\n' "$*" >&2
}

fail() {
    say "$@"
    exit 1
}

# download URL FILE SHA256
download() {
    if [[ -x /usr/lib/apt/apt-helper ]]; then # it follows the proxy settings that apt has
        /usr/lib/apt/apt-helper -qq -o Acquire::Retries=1 -o Acquire::http::Timeout=15 \
            -o APT::Sandbox::User=root download-file "$1" "$2" "SHA256:$3"
    else
        curl --fail --silent --show-error --location --connect-timeout 15 --output "$2" "$1"
    fi
}

# Prints the path of the archive that sources.txt pins under that name.
archive_of() {
    local digest path file
    read -r _ digest path < <(grep "^$1 " "$packaging/sources.txt")
    file=$cache/sources/${path##*/}
    if [[ ! -f $file ]]; then
        local url=${SOTTO_DEBIAN_MIRROR:-http://deb.debian.org/debian}/pool/main/$path
        mkdir -p "$cache/sources"
        say "fetching $url"
        download "$url" "$file.part" "$digest" >&2 ||
            fail "${file##*/} could not be fetched: there is no network, or Debian has dropped that version." \
                "Take it from a release's sotto-pinned-sources.tar or from snapshot.debian.org, and put it in" \
                "$cache/sources. Its SHA-256 must be $digest."
        mv "$file.part" "$file"
    fi
    sha256sum --check --status <<<"$digest  $file" ||
        fail "$file is not the file that packaging/sources.txt pins; delete it to fetch it again."
    echo "$file"
}

# Prints all that decides what a recipe builds.
inputs_of() {
    local helper
    grep "^$1 " "$packaging/sources.txt"
    for helper in "recipe_$1" $(compgen -A function with_); do
        declare -f "$helper"
    done
    cat "$packaging/windows/toolchain.cmake"
}

# build_library PLACE NAME runs the function recipe_NAME in the unpacked source, unless that recipe has
# built that source already. The recipe installs under $prefix, which is PLACE/prefix.
build_library() {
    local place=$1 name=$2 stamp archive
    local prefix=$place/prefix work=$place/work/$name
    stamp=$(inputs_of "$name" | sha256sum)
    [[ $(cat "$place/built/$name" 2>/dev/null) != "$stamp" ]] || return 0

    archive=$(archive_of "$name") || exit
    # A build that was interrupted goes on where it stopped.
    if [[ $(cat "$work/stamp" 2>/dev/null) != "$stamp" ]]; then
        rm -rf "$work"
        mkdir -p "$work/source"
        tar --extract --file "$archive" --directory "$work/source" --strip-components=1
        echo "$stamp" >"$work/stamp"
    fi
    say "building $name; its log is $work/log"
    mkdir -p "$place/built" "$prefix/licences/$name"
    # As a job, since a subshell whose status is tested would ignore errors inside it.
    (cd "$work/source" && "recipe_$name") >"$work/log" 2>&1 &
    wait $! || { tail -n 20 "$work/log" >&2 && fail "$name could not be built."; }
    find "$work/source" -maxdepth 1 \( -iname 'licen[cs]e*' -o -name 'COPYING*' \) \
        -exec cp -r -t "$prefix/licences/$name" {} +
    echo "$stamp" >"$place/built/$name"
    rm -rf "$work"
}

# For recipes: each takes further options.

with_cmake() {
    cmake -S . -B ../build -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_INSTALL_LIBDIR=lib "$@"
    cmake --build ../build --parallel "$jobs"
    cmake --install ../build
}

with_configure() {
    ./configure --prefix="$prefix" --disable-dependency-tracking "$@"
    make --jobs "$jobs"
    make install
}

# Debian's builds of libopus that run on Debian 12 have no neural concealment.
with_neural_opus() {
    with_configure --disable-doc --disable-extra-programs --disable-maintainer-mode \
        --enable-deep-plc "$@"
}

# copy_debian_licences FOLDER PACKAGE... gives each package's terms a folder there.
copy_debian_licences() {
    local folder=$1 package
    shift
    for package in "$@"; do
        install -D -m 644 "/usr/share/doc/$package/copyright" "$folder/$package/copyright"
    done
    # Those files refer to these.
    cp -rL /usr/share/common-licenses "$folder/"
}

# build_sotto FOLDER [CMAKE OPTION]... builds for a package. No option lingers from an earlier run.
build_sotto() {
    local folder=$1
    shift
    cmake --fresh -S "$root" -B "$folder" -G Ninja -DSOTTO_TESTS=OFF -DSOTTO_LIBRARY=OFF \
        -DSOTTO_REQUIRE_KEM=ON "$@" >&2
    cmake --build "$folder" --parallel "$jobs" >&2
    mkdir -p "$root/dist"
}

# The version that a build folder was configured with.
version_in() {
    sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$1/CMakeCache.txt"
}
