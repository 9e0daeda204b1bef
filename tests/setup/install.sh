#!/usr/bin/env bash
# install.sh BUILD_FOLDER: `cmake --install` gives a working command, and a library that find_package finds,
# even after the installed tree has moved.
# shellcheck source=tests/setup/common.sh
source "$(dirname -- "$0")/common.sh"

cmake --install "$1" --prefix "$away/first" >/dev/null
mv first moved
is_installed_in moved
examples_work -DCMAKE_PREFIX_PATH="$away/moved"
[[ $(user/build/call) == *'"solution":["....X"]'* ]] || fail "the example in C gave another answer"
