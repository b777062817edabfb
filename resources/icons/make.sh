#!/usr/bin/env bash
# Remakes the other icons from sotto.svg, which draws what ui/theme/app_icon.cpp does. Run it as
# `./dev generate`.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

for size in 16 32 48 128 256; do
    rsvg-convert --width $size --output sotto-$size.png sotto.svg
done
icotool --create --output sotto.ico sotto-{16,32,48}.png --raw sotto-256.png
rm sotto-{16,32}.png
