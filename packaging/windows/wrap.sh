#!/usr/bin/env bash
# wrap.sh FOLDER VERSION MSI wraps the files in a folder as an installer. Both paths are absolute.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

list=$(mktemp --suffix .wxs)
trap 'rm -f "$list"' EXIT
cd "$1"
cp "$here/../../resources/icons/sotto.ico" .
find . -type f | sort |
    wixl-heat --prefix ./ --directory-ref INSTALLDIR --component-group Files --var var.Source --win64 >"$list"
wixl --arch x64 -D Source=. -D Win64=yes -D Version="$2" -D Icon=sotto.ico --output "$3" \
    "$here/product.wxs" "$list"
