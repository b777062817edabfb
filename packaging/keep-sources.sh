#!/usr/bin/env bash
# Gathers every pinned source in one archive, and prints its path. Run it as `./dev package sources`.
set -euo pipefail
# shellcheck source=sources.sh
source "$(dirname "${BASH_SOURCE[0]}")/sources.sh"

mapfile -t names < <(awk '!/^#/ { print $1 }' "$packaging/sources.txt")
files=()
for name in "${names[@]}"; do
    file=$(archive_of "$name")
    files+=("${file#"$cache"/}")
done
mkdir -p "$root/dist"
tar --create --file "$root/dist/sotto-pinned-sources.tar" --directory "$cache" "${files[@]}"
echo "$root/dist/sotto-pinned-sources.tar"
