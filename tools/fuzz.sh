#!/usr/bin/env bash
# libFuzzer on each parser for $1 seconds. A finding lands in fuzz/corpus, which the tests replay.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=tools/common.sh
source "$root/tools/common.sh"
cd "$root"
build_sanitized leaper_fuzz

fuzz() {
    local log=build/sanitize/fuzz/$2.log
    mkdir -p "build/sanitize/fuzz/$2"
    if LEAPER_PARSER=$2 build/sanitize/fuzz/leaper_fuzz -max_total_time="$1" -timeout=10 -max_len=512 \
        -artifact_prefix="fuzz/corpus/$2/" "build/sanitize/fuzz/$2" "fuzz/corpus/$2" >"$log" 2>&1; then
        echo "$2: $(tail -1 "$log")"
    else
        echo "$2: FAILED; see $log" && return 1
    fi
}
export -f fuzz
# shellcheck disable=SC2016 # The inner shell expands them.
find fuzz/corpus -mindepth 1 -maxdepth 1 -printf '%f\n' | sort | xargs -P "$(cores)" -n 1 bash -c 'fuzz "$0" "$1"' "${1:-60}"
