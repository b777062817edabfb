#!/usr/bin/env bash
# Tries a .deb in a minimal Debian 12. Run it as `./dev package deb --test`.
# shellcheck source=common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

prepare() {
    make_root
    lay_old_profile "$scratch/$suite/old"
    if [[ -n $earlier ]]; then
        cp "$earlier" "$scratch/$suite/earlier.deb"
        install_in_root /earlier.deb
        expect_old_profile in_root sotto-cli --profile /old
    fi
    cp "$package" "$scratch/$suite/sotto.deb"
    install_in_root /sotto.deb
}
isolate
mount_root
name=$(dpkg-deb --field "$package" Package)

expect_old_profile in_root sotto-cli --profile /old
expect_checks 'codec post-quantum echo-canceller call' in_root sotto-cli self-test
if [[ $name == sotto ]]; then
    start_sound_server
    expect_checks 'window sound-server devices' in_root PULSE_SERVER=unix:/run/host/pulse sotto-cli self-test
    in_root sotto --listen 127.0.0.1:0 &
    expect_window '^Welcome' deb
    in_root sotto --do quit
    wait $!
else
    ! in_root dpkg-query --show 'libqt*' 2>/dev/null || fail "the relay has brought Qt with it."
fi

in_root dpkg --purge "$name" >/dev/null
left=$(in_root find /usr /etc -iname '*sotto*')
[[ -z $left ]] || fail "purging leaves $left"
passed "purging leaves nothing"
