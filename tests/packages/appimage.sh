#!/usr/bin/env bash
# Tries an AppImage in a minimal Debian 12 and 13. Run it as `./dev package appimage --test`.
# shellcheck source=common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

sotto=/Sotto.AppImage

prepare() {
    for suite in bookworm trixie; do
        make_root
        cp "$package" "$scratch/$suite$sotto"
    done
    install_in_root fuse3 pipewire pipewire-pulse wireplumber dbus-daemon pulseaudio-utils
    ln -sf /proc/self/mounts "$scratch/$suite/etc/mtab" # as systemd would; fusermount3 unmounts by it
    in_root useradd --create-home ada
    [[ -z $earlier ]] || cp "$earlier" "$scratch/bookworm/Earlier.AppImage"
    suite=bookworm
    [[ -z $earlier ]] || install_in_root libfuse2 # for the runtime of 0.1
}
isolate

has_left_nothing() {
    ! compgen -G "$scratch/$suite/tmp/.mount_*"
}

# Debian 12, with no /dev/fuse.
mount_root
expect_checks 'codec post-quantum neural-concealment echo-canceller window call' in_root $sotto sotto-cli self-test
eventually has_left_nothing
passed "the image starts where it cannot be mounted, and clears up"
start_sound_server
ln -s Sotto.AppImage "$scratch/$suite/sotto-cli"
expect_checks 'sound-server devices' in_root PULSE_SERVER=unix:/run/host/pulse /sotto-cli self-test
in_root $sotto --appimage-extract
in_root /squashfs-root/AppRun sotto-lab --version | grep '^sotto-lab ' || fail "sotto-lab does not start."

in_root $sotto --listen 127.0.0.1:0 &
expect_window '^Welcome' appimage-x11
in_root $sotto --do quit
wait $!

mkdir -m 700 "$scratch/run/wayland"
XDG_RUNTIME_DIR=$scratch/run/wayland weston --backend=x11-backend.so --use-pixman --socket=screen \
    --width=1100 --height=740 >/dev/null 2>&1 &
weston=$!
eventually test -S "$scratch/run/wayland/screen"
in_root LANGUAGE=de QT_QPA_PLATFORM=wayland XDG_RUNTIME_DIR=/run/host/wayland WAYLAND_DISPLAY=screen \
    WAYLAND_DEBUG=1 $sotto --listen 127.0.0.1:0 2>"$scratch/wayland.log" &
eventually grep 'set_title("Willkommen' "$scratch/wayland.log"
picture_window appimage-wayland
in_root $sotto --do quit
wait $!
kill $weston

lay_old_profile "$scratch/$suite/old"
if [[ -n $earlier ]]; then
    in_root /Earlier.AppImage --appimage-extract >/dev/null 2>&1
    expect_old_profile in_root /squashfs-root/AppRun sotto-cli --profile /old
fi
expect_old_profile in_root /sotto-cli --profile /old

# Debian 13, as an ordinary user of a desktop with PipeWire.
suite=trixie
mount_root
home=$scratch/$suite/home/ada

as_ada() {
    in_root HOME=/home/ada XDG_RUNTIME_DIR=/home/ada DBUS_SESSION_BUS_ADDRESS=unix:path=/home/ada/bus \
        setpriv --reuid ada --regid ada --clear-groups env --chdir /home/ada "$@"
}

add_device() {
    as_ada pw-cli create-node adapter "factory.name=support.null-audio-sink object.linger=true
        audio.position=[MONO] node.name=$1 media.class=$2" >/dev/null
}

[[ ! -c /dev/fuse ]] || mknod -m 666 "$scratch/$suite/dev/fuse" c 10 229
as_ada dbus-daemon --session --nofork --address=unix:path=/home/ada/bus 2>/dev/null &
as_ada pipewire 2>/dev/null &
eventually as_ada pw-cli info 0
as_ada wireplumber --profile policy 2>/dev/null &
as_ada pipewire-pulse 2>/dev/null &
add_device speaker Audio/Sink
add_device microphone Audio/Source/Virtual
eventually as_ada pw-link speaker:monitor_MONO microphone:input_MONO
eventually as_ada pactl set-default-source microphone
expect_checks 'neural-concealment window sound-server devices' as_ada $sotto sotto-cli self-test

callee=(as_ada "$sotto" sotto-cli --profile callee --listen 127.0.0.1:7461)
link=$("${callee[@]}" address)
"${callee[@]}" answer --once --raw-audio >"$scratch/callee.out" 2>/dev/null &
eventually grep ready "$scratch/callee.out"
if [[ -c /dev/fuse ]]; then
    grep -q "$suite/tmp/.mount_Sotto" /proc/mounts || fail "the image is not mounted."
    passed "an ordinary user mounts the image without libfuse2"
else
    echo "skipped: mounting the image, which needs /dev/fuse"
fi
tone write "$home/tone.wav" 440 5
as_ada $sotto sotto-cli --listen 127.0.0.1:0 call "$link" --in tone.wav --out heard.wav --raw-audio
wait $!
tone check "$home/heard.wav" 440 3 || fail "no tone came back through PipeWire."
passed "a call through PipeWire's speaker and microphone"

as_ada $sotto --listen 127.0.0.1:0 &
expect_window '^Welcome' appimage-debian-13
as_ada $sotto --do quit
wait $!
eventually has_left_nothing
