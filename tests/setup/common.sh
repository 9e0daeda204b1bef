# shellcheck shell=bash
# Puts a set-up test in an empty folder away from the checkout, and gives it the checks that all of them make.
set -euo pipefail
checkout=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd)
away=$(mktemp -d)
trap 'rm -rf -- "$away"' EXIT
cd "$away"

fail() {
    echo "$0: $*" >&2
    exit 1
}

# expect TEXT COMMAND...: the command succeeds and prints just this.
expect() {
    local printed
    printed=$("${@:2}") || fail "${*:2} failed"
    [[ $printed == "$1" ]] || fail "${*:2} printed \"$printed\", expected \"$1\""
}

# solves_both_contests PROGRAM
solves_both_contests() {
    expect 'You have to tap 1 tiles.' "$1" taps <<<$'1 5\n...XX\n\n0 0'
    expect 'Minimum Number of Pieces to be removed: 1' "$1" removals <<<$'START\n3\n2\nK E K\nE Q E\nEND'
}

# is_installed_in PREFIX
is_installed_in() {
    solves_both_contests "$1/bin/fewest"
    local file
    for file in "$1"/include/fewest/fewest.{h,hpp} "$1"/share/{man/man1/fewest.1,bash-completion/completions/fewest} \
        "$1"/share/zsh/*/_fewest "$1"/share/doc/fewest/{LICENSE,docs/commands.md}; do
        [[ -s $file ]] || fail "$file is missing"
    done
    ! grep -rF --include='*.cmake' -- "$checkout/" "$1" || fail "the installed files point into the checkout"
}

# examples_work CMAKE_OPTION...: builds a copy of examples/library in user/build, and runs each program.
examples_work() {
    cp -r -- "$checkout/examples/library" user
    cmake -S user -B user/build "$@"
    cmake --build user/build --parallel "$(nproc)"
    expect $'1 tap: ....X\nMinimum Number of Pieces to be removed: 1\n2 vertices cover the path' user/build/solve
    expect 'won in 4 moves' user/build/levels
    expect '561 taps' user/build/limits
    expect $'You have to tap 1 tiles.\nDamaged billboard.' user/build/stream <<<$'0,0,0,1,1\n\n1,0'
}
