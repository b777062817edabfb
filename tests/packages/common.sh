# shellcheck shell=bash
# What the packages' tests share. Each runs as root, in namespaces with no network but loopback.
set -euo pipefail

package=$(realpath "$1")
source_root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
pictures=$source_root/build/pictures
release=$source_root/tests/releases/0.1
# A package of that release, to upgrade from.
# shellcheck disable=SC2034
earlier=${SOTTO_EARLIER_PACKAGE:+$(realpath "$SOTTO_EARLIER_PACKAGE")}
# The Debian that the functions below work in. Its root is $scratch/$suite.
suite=bookworm

fail() {
    echo "FAILED: $*"
    exit 1
}

passed() {
    echo "passed: $*"
}

((EUID == 0)) || fail "the packages' tests need root."

# Sets up $scratch, then goes on in new namespaces. `prepare` runs first, while there is a network.
isolate() {
    if [[ -z ${SOTTO_SCRATCH:-} ]]; then
        scratch=$(mktemp --directory --tmpdir=/var/tmp)
        trap 'rm -rf --one-file-system "$scratch"' EXIT
        chmod 755 "$scratch"
        prepare
        SOTTO_SCRATCH=$scratch unshare --net --mount --pid --fork --kill-child --mount-proc "$0" "$package"
        exit
    fi
    scratch=$SOTTO_SCRATCH
    ip link set lo up
    mkdir -p "$pictures" /tmp/.X11-unix
    mount -t tmpfs none /tmp/.X11-unix
    export DISPLAY=:1 HOME=$scratch
    Xvfb :1 -screen 0 1100x740x24 -nolisten tcp -nolock >/dev/null 2>&1 &
    eventually xdotool getmouselocation
}

eventually() {
    for _ in {1..300}; do
        ! "$@" >/dev/null 2>&1 || return 0
        sleep 0.2
    done
    fail "this never came true: $*"
}

make_root() {
    local base=${XDG_CACHE_HOME:-$HOME/.cache}/sotto/debian-$suite
    if [[ ! -f $base/finished ]]; then
        rm -rf --one-file-system "$base"
        mkdir -p "$base"
        debootstrap --variant=minbase "$suite" "$base" ${SOTTO_DEBIAN_MIRROR:+"$SOTTO_DEBIAN_MIRROR"} >/dev/null
        touch "$base/finished"
    fi
    cp -a "$base" "$scratch/$suite"
    ! grep -E '^Package: (libqt|libopus|libportaudio)' "$scratch/$suite/var/lib/dpkg/status" ||
        fail "the root is not minimal."
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$scratch/$suite/usr/sbin/policy-rc.d"
}

install_in_root() {
    cp /etc/resolv.conf /etc/hosts "$scratch/$suite/etc"
    in_root apt-get -qq update
    in_root DEBIAN_FRONTEND=noninteractive apt-get -qq install --yes --no-install-recommends "$@" \
        >"$scratch/apt.log" 2>&1 || fail "apt could not install $*: $(tail "$scratch/apt.log")"
}

mount_root() {
    mkdir -p "$scratch/$suite"/{tmp/.X11-unix,run/host} "$scratch/run"
    mount --bind "$scratch/$suite" "$scratch/$suite" # fusermount3 needs the root to be a mount
    mount -t proc none "$scratch/$suite/proc"
    mount --bind /tmp/.X11-unix "$scratch/$suite/tmp/.X11-unix"
    mount --bind "$scratch/run" "$scratch/$suite/run/host"
}

# in_root [NAME=VALUE]... COMMAND...
in_root() {
    chroot "$scratch/$suite" env -i PATH=/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 DISPLAY=:1 "$@"
}

# PulseAudio at $scratch/run/pulse, with a speaker and a microphone that hears it.
start_sound_server() {
    mkdir -p "$scratch/run"
    DBUS_SESSION_BUS_ADDRESS=disabled: pulseaudio -n --use-pid-file=no --exit-idle-time=-1 \
        -L "module-native-protocol-unix auth-anonymous=1 socket=$scratch/run/pulse" \
        -L 'module-null-sink norewinds=1 rate=48000 sink_name=speaker' \
        -L 'module-remap-source master=speaker.monitor' >/dev/null 2>&1 &
    eventually pactl --server "unix:$scratch/run/pulse" info
}

# expect_checks "NAME..." COMMAND... runs a self-test, in which those checks must be ok.
expect_checks() {
    local names=$1 name report
    shift
    report=$("$@") || fail "the self-test failed: $report"
    echo "$report"
    for name in $names; do
        grep -q "^ok  *$name " <<<"$report" || fail "the check $name is not ok."
    done
    passed "the self-test, with $names"
}

# expect_window TITLE PICTURE waits for the window, and leaves a picture of it.
expect_window() {
    eventually xdotool search --onlyvisible --name "$1"
    picture_window "$2"
}

picture_window() {
    sleep 2
    import -window root "$pictures/$1.png"
    passed "the window opens; see $pictures/$1.png"
}

tone() {
    python3 "$source_root/tests/packages/tone.py" "$@"
}

# lay_old_profile FOLDER puts a profile there that release 0.1 has made.
lay_old_profile() {
    install -d -m 700 "$1"
    install -m 600 "$release/profile.db" "$1"
}

# expect_old_profile COMMAND... requires that sotto-cli to list all that the release listed.
expect_old_profile() {
    local compare=(python3 "$source_root/tests/packages/listings.py" "$release/listings.json")
    local listings listing words
    mapfile -t listings < <("${compare[@]}")
    ((${#listings[@]} > 0)) || fail "the release's listings cannot be read."
    for listing in "${listings[@]}"; do
        read -ra words <<<"$listing"
        "$@" --json "${words[@]}" | "${compare[@]}" "$listing" || fail "the old profile's $listing changed."
    done
    passed "$("$@" --version | tr -d '\r') opens the profile of 0.1 whole"
}
