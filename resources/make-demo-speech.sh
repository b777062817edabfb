#!/usr/bin/env bash
# Remakes demo-speech.wav, which `sotto-cli demo` says. Needs espeak-ng and sox.
# Mu-law halves the size, and libsndfile reads it without any optional codec.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

espeak-ng -v en-gb -s 160 --stdout \
    "Hello, this is Sotto. My voice reached you encrypted, with no server between us." |
    sox -R -t wav - -e mu-law demo-speech.wav gain -n -6
