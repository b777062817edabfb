#!/usr/bin/env bash
# Tries an MSI under wine. Run it as `./dev package msi --test`.
# shellcheck source=common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

linux=${SOTTO_LINUX_CLI:-$source_root/build/bin/sotto-cli}

prepare() {
    [[ -n ${SOTTO_LINUX_CLI:-} ]] || "$source_root/dev" build sotto-cli
    "$source_root/tests/packages/processor_under_wine.sh"
    # The same files, as two builds of a later version.
    msiextract --directory "$scratch/files" "$package" >/dev/null
    local name
    for name in later rebuilt; do
        "$source_root/packaging/windows/wrap.sh" "$(dirname "$(find "$scratch/files" -name sotto.exe)")" \
            99.0.0 "$scratch/$name.msi"
    done
}
isolate
start_sound_server
cd "$scratch"
# Wine names the account after USER.
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' \
    PULSE_SERVER=unix:$scratch/run/pulse USER='Zoë 山田' LC_ALL=C.UTF-8
wineboot --init >/dev/null 2>&1
drive=$WINEPREFIX/drive_c
folder="$drive/Program Files/Sotto"

cli() {
    wine "$folder/sotto-cli.exe" "$@"
}

wait_for_wine() {
    timeout 60 wineserver --wait || fail "these do not end: $(grep -ah '\.exe' /proc/[0-9]*/comm)"
}

installed_versions() {
    wine reg query 'HKLM\Software\Microsoft\Windows\CurrentVersion\Uninstall' /s |
        awk '$1 == "DisplayVersion" { print $3 }' | tr -d '\r'
}

lay_old_profile old
if [[ -n $earlier ]]; then
    wine msiexec /i "$earlier" /qn || fail "the earlier MSI does not install."
    expect_old_profile cli --profile old
fi
wine msiexec /i "$package" /qn || fail "the MSI does not install."
[[ $(installed_versions | wc -l) == 1 ]] || fail "these are installed: $(installed_versions)"
expect_old_profile cli --profile old
[[ -n $(find "$drive" -path '*/Start Menu/*/Sotto.lnk') ]] || fail "there is no Start menu entry."
wait_for_wine # so that nothing of wine's is running yet
expect_checks 'codec post-quantum neural-concealment echo-canceller window call devices' cli self-test
wine "$folder/sotto-lab.exe" --version | grep '^sotto-lab ' || fail "sotto-lab does not start."

"$linux" --profile linux --listen 127.0.0.1:7461 answer --echo --raw-audio >linux.out 2>/dev/null &
eventually grep ready linux.out
link=$("$linux" --profile linux --listen 127.0.0.1:7461 address)
tone write 'Ton ü 声.wav' 440 4
for transport in udp tcp; do
    cli --listen 127.0.0.1:0 --transport $transport call "$link" --in 'Ton ü 声.wav' --out heard.wav --raw-audio
    tone check heard.wav 440 3 || fail "no echo came over $transport."
    passed "a call with the Linux build over $transport"
done
cli --listen 127.0.0.1:0 call "$link" --seconds 3 --report devices.json
grep -q '"driver"' devices.json || fail "a call does not open the devices."
passed "a call through WASAPI"

# Ada rings Ben, who has Windows, and Cleo. Each hums a note of their own.
declare -A notes=([ada]=310 [ben]=470 [cleo]=730)
for name in "${!notes[@]}"; do
    tone write "$name.wav" "${notes[$name]}" 10
done
ben=(cli --profile ben --listen 127.0.0.1:7462)
cleo=("$linux" --profile cleo --listen 127.0.0.1:7463)
links=("$("${ben[@]}" address | tr -d '\r')" "$("${cleo[@]}" address)")
"${ben[@]}" answer --once --raw-audio --in ben.wav --out ben-heard.wav >ben.out 2>/dev/null &
members=($!)
"${cleo[@]}" answer --once --raw-audio --in cleo.wav --out cleo-heard.wav >cleo.out 2>/dev/null &
members+=($!)
eventually grep ready ben.out
eventually grep ready cleo.out
[[ $(cli --profile "$scratch/ben/../ben" --json status) == *'"running":true'* ]] || fail "status reaches no node."
[[ $(cli --profile old --json status) == *'"running":false'* ]] || fail "status reaches another profile's node."
passed "status asks the node that runs with its profile"
"$linux" --profile ada --listen 127.0.0.1:0 call "${links[@]}" --raw-audio --in ada.wav --out ada-heard.wav
wait "${members[@]}" || true # they lose each other when Ada, who joins them, quits
for listener in "${!notes[@]}"; do
    for speaker in "${!notes[@]}"; do
        [[ $listener == "$speaker" ]] || tone check "$listener-heard.wav" "${notes[$speaker]}" 5 ||
            fail "$listener did not hear $speaker."
    done
done
passed "a group call with two Linux builds"

cli contacts add 'Zoë' "$link"
cli contacts export 'Zoë 山田.vcf'
cli --profile 'Profil ü 声' contacts import 'Zoë 山田.vcf'
[[ -f 'Zoë 山田.vcf' && -d 'Profil ü 声' ]] || fail "a file's name is garbled."
# Wine turns the access list into a mode, with the system as the group. No mode hinders root.
[[ $(stat --format %a 'Profil ü 声/profile.db') == [67]?0 ]] || fail "the profile is not its user's alone."
identity=$(cli identity)
wine start "$(<"$release/link.txt")" # wine 8's start.exe crashes on a link as long as today's
expect_window 'Sotto$' msi
wine "$folder/sotto.exe" --do quit
wait_for_wine

for name in later rebuilt; do
    wine msiexec /i $name.msi /qn || fail "$name.msi does not install."
    [[ $(installed_versions) == 99.0.0 ]] || fail "after $name.msi there are: $(installed_versions)"
done
[[ $(cli identity) == "$identity" && $(cli contacts list) == *Zoë* ]] || fail "the upgrade lost the profile."
! wine msiexec /i "$package" /qn || fail "an older version installs over a newer one."
passed "an upgrade keeps the identity, and a downgrade is refused"

wine msiexec /x rebuilt.msi /qn || fail "the MSI does not uninstall."
wait_for_wine
left=$(find "$drive" -ipath '*sotto*' -not -path '*/AppData/Local/sotto*'; grep -i sotto "$WINEPREFIX/system.reg" || true)
[[ -z $left ]] || fail "uninstalling leaves $left"
[[ -n $(find "$drive"/users/*/AppData/Local/sotto -type f) ]] || fail "uninstalling removed the profile."
passed "uninstalling leaves only the profile"
