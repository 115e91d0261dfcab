#!/usr/bin/env bash
# Installs the build in $1, then compiles and runs the example of docs/library.md against it.
set -euo pipefail
manual=$(dirname "$0")/../../docs/library.md
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

block() { awk -v fence="\`\`\`$1" '$0 == fence { on = 1; next } on && /^```/ { exit } on' "$manual"; }
block cmake >"$work/CMakeLists.txt"
block cpp >"$work/example.cpp"
cmake --install "$1" --prefix "$work/prefix"
cmake -S "$work" -B "$work/build" -G Ninja -DCMAKE_PREFIX_PATH="$work/prefix"
cmake --build "$work/build"
diff <("$work/build/example") <(block text)
[[ $("$work/prefix/bin/leaper" distance knight a1 h8) == 6 ]]
