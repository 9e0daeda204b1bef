#!/usr/bin/env bash
# package.sh BUILD_FOLDER: `cpack -G DEB` makes a package that names its dependencies and holds a working command.
# shellcheck source=tests/setup/common.sh
source "$(dirname -- "$0")/common.sh"

cpack -G DEB --config "$1/CPackConfig.cmake" -B "$away"
[[ $(dpkg-deb --field fewest_*.deb Depends) == *libpng* ]] || fail "the package does not depend on libpng"
dpkg-deb --extract fewest_*.deb unpacked
is_installed_in unpacked/usr
[[ -f unpacked/usr/share/zsh/vendor-completions/_fewest ]] || fail "zsh would not find its completion"
