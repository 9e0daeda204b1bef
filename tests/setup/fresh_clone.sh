#!/usr/bin/env bash
# scripts/run builds and runs from any folder, leaves standard input and output to the command, and is silent once
# the build is up to date. In a fresh clone this is the first build.
# shellcheck source=tests/setup/common.sh
source "$(dirname -- "$0")/common.sh"

solves_both_contests "$checkout/scripts/run"
echo X >board.txt
expect 'You have to tap 1 tiles.' "$checkout/scripts/run" taps board.txt 2>messages
[[ ! -s messages ]] || fail "a second run was not silent: $(<messages)"
status=0
"$checkout/scripts/run" taps --no-such-option 2>/dev/null || status=$?
((status == 2)) || fail "the command's exit code was lost"
