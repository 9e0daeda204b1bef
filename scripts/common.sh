# shellcheck shell=bash disable=SC2034  # the variables are for the scripts that read this file
# What the scripts share: installing missing packages and building. Nothing here reads standard input or writes to
# standard output, which belong to the program that runs afterwards.

root=$(cd -- "$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]}")")/.." >/dev/null && pwd)
build_packages=(g++ cmake ninja-build libhwy-dev libboost-dev libcli11-dev libfmt-dev nlohmann-json3-dev libpng-dev
    libutfcpp-dev libfast-float-dev)
# After the frameworks come the tools for the tests of packaging, completion and the man page.
test_packages=(libgtest-dev librapidcheck-dev git dpkg-dev file zsh groff-base)

say() { printf '%s: %s\n' "$0" "$*" >&2; }

# install_packages PACKAGE...: on Debian and its kin, installs those that are missing. Elsewhere it does nothing.
install_packages() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Abbrev}' "$package" 2>/dev/null) == *[ih]i\ * ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "there is no sudo here; as root, run: apt-get install ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    say "installing ${missing[*]}${as_root:+ (with sudo)}"
    # Two scripts may get here at once, and apt would refuse the second.
    if command -v flock >/dev/null; then as_root=(flock "$root/scripts/common.sh" "${as_root[@]}"); fi
    # One unreachable source fails the update, though the others may have all that is needed.
    quietly "${as_root[@]}" apt-get update -qq || true
    if ! quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=120 "${missing[@]}"; then
        say "could not install: ${missing[*]}"
        return 1
    fi
}

# quietly COMMAND...: shows what it printed only if it fails.
quietly() {
    local printed
    printed=$("$@" 2>&1 </dev/null) && return 0
    printf '%s\n' "$printed" >&2
    return 1
}

# python_with FOLDER REQUIREMENT...: makes a Python environment there with those packages, unless it has them.
python_with() {
    local folder=$1
    shift
    [[ -f $folder/installed && $(<"$folder/installed") == "$*" ]] && return 0
    install_packages python3-venv
    say "installing $* in ${folder#"$root"/}"
    quietly python3 -m venv "$folder"
    quietly "$folder/bin/python" -m pip install "$@"
    printf '%s\n' "$*" >"$folder/installed"
}

cores() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }

# configure PRESET [CMAKE_OPTION...]
configure() {
    local generator=() cache=$root/build/CMakeCache.txt
    # CMake refuses the cache of a checkout that was moved or copied.
    if [[ -f $cache && ! $(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$cache") -ef $root ]]; then
        rm -- "$cache"
    fi
    # Unlike -G, the variable gives way to the generator that an existing build folder has.
    command -v ninja >/dev/null && generator=(CMAKE_GENERATOR=Ninja)
    quietly env ${generator[@]+"${generator[@]}"} cmake -S "$root" --preset "$@" && return 0
    say "building needs a C++20 compiler, CMake 3.22, Highway 1.0, Boost, CLI11, fmt, nlohmann-json, utfcpp," \
        "fast_float and libpng; the tests add GoogleTest and RapidCheck, and the benchmarks Google Benchmark"
    return 1
}

# build TARGET...: builds in build/, with a progress line if someone is watching.
build() {
    local command=(cmake --build "$root/build" --parallel "$(cores)" --target "$@")
    if [[ -t 2 ]]; then "${command[@]}" </dev/null >&2; else quietly "${command[@]}"; fi
}
