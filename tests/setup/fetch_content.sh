#!/usr/bin/env bash
# FetchContent from a git URL gives a working library, needs none of the command's dependencies, and leaves the
# parent project's options and flags alone. It fetches the checkout's latest commit.
# shellcheck source=tests/setup/common.sh
source "$(dirname -- "$0")/common.sh"

git clone --quiet --no-local --bare -- "$checkout" fewest.git
git -C fewest.git update-ref refs/heads/main HEAD
# One vector target is enough here, and builds sooner.
CXXFLAGS=-DHWY_COMPILE_ONLY_STATIC examples_work -DFEWEST_GIT_URL="file://$away/fewest.git" \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON

! grep -E '^(BUILD_TESTING|CMAKE_UNITY_BUILD|CPACK_|CLI11_DIR|fmt_DIR|PNG_|CMAKE_BUILD_TYPE:STRING=.)' \
    user/build/CMakeCache.txt || fail "fewest changed the parent's cache"
flags=$(grep '"command":.*user/solve.cpp' user/build/compile_commands.json)
[[ ! ${flags/-DHWY_COMPILE_ONLY_STATIC/} =~ \ -[WfDO] ]] || fail "fewest's flags reached the parent: $flags"
