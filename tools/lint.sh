#!/usr/bin/env bash
# clang-format, clang-tidy and shellcheck on all the code. With --fix, it only formats.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=tools/common.sh
source "$root/tools/common.sh"
cd "$root"
need "${build_packages[@]}" clang-19 clang-format-19 clang-tidy-19 shellcheck jq git

files() { git ls-files --cached --others --exclude-standard -- "$@" | while read -r file; do [[ ! -e $file ]] || echo "$file"; done; }
mapfile -t sources < <(files '*.cpp' '*.hpp')
if [[ ${1:-} == --fix ]]; then
    clang-format-19 -i "${sources[@]}"
    exit
fi
clang-format-19 --dry-run --Werror "${sources[@]}"
mapfile -t scripts < <(files dev .ci/run '*.sh')
shellcheck --external-sources "${scripts[@]}"

# A unit that passed is remembered by its preprocessed text, its flags and the configuration.
tidy() {
    local command key
    command=$(jq -r --arg file "$1" 'first(.[] | select(.file == $file)).command' build/lint/compile_commands.json)
    key=$({ echo "$command" && cat .clang-tidy && sh -c "${command% -o *} -E -C '$1'"; } | sha256sum | cut -c1-32)
    [[ ! -e build/lint/passed/$key ]] || return 0
    quietly clang-tidy-19 --quiet --config-file .clang-tidy -p build/lint "$1" && touch "build/lint/passed/$key"
}
export -f tidy quietly
quietly cmake --preset lint
mkdir -p build/lint/passed
# shellcheck disable=SC2016 # The inner shell expands it.
jq -r '.[].file' build/lint/compile_commands.json | xargs -d '\n' -P "$(cores)" -n 1 bash -c 'tidy "$1"' tidy
say "lint passed"
