#!/usr/bin/env bash
# Usage: run.sh BUILD SECONDS [TARGET]...
# Runs the fuzzers side by side. What they have learned stays in BUILD/corpus for the next run.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$1
seconds=$2
shift 2
(($# > 0)) || set -- call computers delivery group mesh paths reach text wire

fuzz() {
    local log=$build/findings/$1.log
    # Whole nodes are slow, so each script should do much from the start. With their many
    # features, the entropic schedule would take more time than they do.
    local lengths=(-max_len=400 -len_control=0 -entropic=0 -print_funcs=0)
    [[ $1 != text && $1 != wire ]] || lengths=(-max_len=2048 -len_control=20)
    mkdir -p "$build/corpus/$1" "$build/findings"
    if SOTTO_FUZZ=$1 "$build/bin/sotto-fuzz" -max_total_time="$seconds" "${lengths[@]}" \
        -timeout=20 -artifact_prefix="$build/findings/$1-" "$build/corpus/$1" "$here/inputs/$1" >"$log" 2>&1; then
        echo "$1: $(grep DONE "$log")"
    else
        grep -v '^#' "$log" | tail -n 60
        echo "$1: FAILED; the whole log is $log"
        return 1
    fi
}

# A finding that is run again by hand says where its memory came from.
export ASAN_OPTIONS=malloc_context_size=0:quarantine_size_mb=32
export -f fuzz
export here build seconds
printf '%s\n' "$@" | xargs --max-procs="${SOTTO_JOBS:-$(nproc)}" --max-args=1 bash -c 'fuzz "$@"' -
