#!/usr/bin/env bash
# Tries an AppImage in a minimal Debian 12. Run it as `./dev package appimage --test`.
# shellcheck source=common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

prepare() {
    make_root
    # Old runtimes cannot even unpack themselves without it.
    install_in_root libfuse2 fuse
    cp "$package" "$scratch/root/Sotto.AppImage"
}
isolate
mount_root
in_root /Sotto.AppImage --appimage-extract >/dev/null 2>&1
sotto=/squashfs-root/AppRun

expect_checks 'codec neural-concealment echo-canceller window call' in_root $sotto sotto-cli self-test
start_sound_server
expect_checks 'sound-server devices' in_root PULSE_SERVER=unix:/run/host/pulse $sotto sotto-cli self-test
if [[ -c /dev/fuse ]]; then
    cp -a /dev/fuse "$scratch/root/dev"
    ln -s Sotto.AppImage "$scratch/root/sotto-cli"
    expect_checks 'window call' in_root /sotto-cli self-test
    passed "the image mounts, and a link's name picks the program"
else
    echo "skipped: mounting the image, which needs /dev/fuse"
fi
in_root $sotto sotto-lab --version | grep '^sotto-lab ' || fail "sotto-lab does not start."

in_root $sotto --listen 127.0.0.1:0 &
expect_window '^Welcome' appimage-x11
in_root $sotto --do quit
wait $!

mkdir -m 700 "$scratch/run/wayland"
XDG_RUNTIME_DIR=$scratch/run/wayland weston --backend=x11-backend.so --use-pixman --socket=screen \
    --width=1100 --height=740 >/dev/null 2>&1 &
eventually test -S "$scratch/run/wayland/screen"
in_root LANGUAGE=de QT_QPA_PLATFORM=wayland XDG_RUNTIME_DIR=/run/host/wayland WAYLAND_DISPLAY=screen \
    WAYLAND_DEBUG=1 $sotto --listen 127.0.0.1:0 2>"$scratch/wayland.log" &
eventually grep 'set_title("Willkommen' "$scratch/wayland.log"
picture_window appimage-wayland
in_root $sotto --do quit
wait $!
