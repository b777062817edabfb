#!/usr/bin/env bash
# Builds the tests of echo cancelling, noise and gain for Windows, and runs them under wine.
set -euo pipefail
# shellcheck source=../../packaging/sources.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../packaging/sources.sh"
# shellcheck source=../../packaging/windows/libraries.sh
source "$packaging/windows/libraries.sh"

scratch=$(mktemp --directory)
trap 'wineserver --wait; rm -rf "$scratch"' EXIT
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
build_library "$windows" kissfft
gtest=/usr/src/googletest/googletest
mkdir "$scratch/include"
ln -s /usr/include/tl "$scratch/include"
printf '#include "%s"\n' src/gtest-all.cc src/gtest_main.cc >"$scratch/gtest.cpp"
printf '#include "%s"\n' "$root"/node/audio/{echo_*,gain_control,jump_finder,key_clicks,noise_floor}.cpp \
    "$root"/node/audio/{path_tracker,played_history,processor,removal_meter,spectrum}.cpp \
    "$root"/node/audio/{sync_buffer,voice_detector}.cpp "$root/node/sim/shaping/seeded_random.cpp" \
    "$root/tests/audio/processing_test.cpp" >"$scratch/tests.cpp"
$host-g++-posix -std=c++20 -c -o "$scratch/gtest.o" -I$gtest{,/include} "$scratch/gtest.cpp"
$host-g++-posix -std=c++20 -O2 -fno-math-errno -static -o "$scratch/tests.exe" "$scratch"/{tests.cpp,gtest.o} \
    -I$gtest/include -I"$root"/{node,tests} -I"$scratch/include" -I"$windows/prefix/include/kissfft" \
    -Dkiss_fft_scalar=float -L"$windows/prefix/lib" -lkissfft-float
wine "$scratch/tests.exe" --gtest_brief=1
