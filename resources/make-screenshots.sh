#!/usr/bin/env bash
# Remakes the pictures in docs/pictures/, from the test that walks through every screen. With a
# folder as its argument, it also leaves all the others there. Run it as `./dev pictures`.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

all=${1:-build/pictures}
mkdir -p "$all" docs/pictures
SOTTO_PICTURES=$(realpath "$all") ./dev test -R 'ui\..*Tour'
for picture in light-call light-group-8 light-messages arabic-call light-invite dark-contact light-pane-good-delay dark-pane-bad-timeline; do
    cp "$all/$picture.png" docs/pictures/
done
