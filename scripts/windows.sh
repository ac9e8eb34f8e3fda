#!/usr/bin/env bash
# Builds sharkfuzz for Windows and tries it under Wine, on Debian. It installs what it needs: Wine
# and MinGW with apt, and the rest with micromamba in $SHARKFUZZ_TOOLS or ~/.cache/sharkfuzz-tools.
#
#   windows.sh build [--release]   makes the binary, and prints its path
#   windows.sh test [FILTER...]    runs the tests that need no Unix, and the main job
#   windows.sh run ARG...          runs the binary in this folder, with Python, Node, a JDK and MinGW
#
# SHARKFUZZ_EXE names a binary for `run` that is built already.
set -euo pipefail
scripts=$(cd "$(dirname "$0")" && pwd)
tools=${SHARKFUZZ_TOOLS:-$HOME/.cache/sharkfuzz-tools}
target=x86_64-pc-windows-gnu
binaries=${CARGO_TARGET_DIR:-${scripts%/*}/target}/cross/$target

# Each argument is a command and the packages that bring it, as in `zip:zip`.
install() {
    local missing=() as_root=() packages
    for pair in "$@"; do
        IFS=, read -ra packages <<<"${pair#*:}"
        command -v "${pair%%:*}" >/dev/null || missing+=("${packages[@]}")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0
    [[ $EUID -eq 0 ]] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}

cross() {
    install x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64-posix >&2
    "$scripts/cross-cargo.sh" "$target" "$@"
}

start_wine() {
    install wine:wine,wine64 x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64-posix
    if [[ ! -f $tools/windows/complete ]]; then
        rm -rf "$tools/windows"
        micromamba create --yes --quiet --prefix "$tools/windows" -c conda-forge --platform win-64 \
            python=3.12 nodejs=20 openjdk=17 m2w64-gcc
        touch "$tools/windows/complete"
    fi
    local home=Z:${tools//\//\\}\\windows
    export WINEPATH="$home;$home\\Library\\bin;$home\\Library\\lib\\jvm\\bin;$home\\Library\\mingw-w64\\bin"
    export WINEPREFIX=$tools/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe=d'
    # Wine spells the names of files in the locale's encoding.
    [[ $(locale charmap) == UTF-8 ]] || export LC_ALL=C.UTF-8
    unset JAVA_HOME
    # Wine's own processes start now, so that they hold none of the caller's streams.
    mkdir -p "$WINEPREFIX"
    { wineserver --persistent=20 || true; wine cmd /c exit; } >/dev/null 2>&1
    local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    if [[ ! -f $library ]]; then
        wine winecfg -v win10 >/dev/null 2>&1
        x86_64-w64-mingw32-gcc -shared -Wall -Wextra -Werror "$scripts/wine/bcryptprimitives.c" -o "$library"
    fi
    # Wine would start its desktop from within a JVM, where it keeps that JVM's output open.
    WINEDLLOVERRIDES+=';explorer.exe=d'
}

verb=${1:-}
shift || true
case $verb in
build)
    cross build --locked --package sharkfuzz "$@"
    [[ " $* " == *' --release '* ]] && profile=release || profile=debug
    echo "$binaries/$profile/sharkfuzz.exe"
    ;;
test)
    start_wine
    # As on a new Windows, the first Python on the path is none.
    mkdir -p "$tools/stub"
    x86_64-w64-mingw32-gcc -Wall -Wextra -Werror "$scripts/wine/store-stub.c" -o "$tools/stub/python.exe"
    WINEPATH="Z:${tools//\//\\}\\stub;$WINEPATH"
    cross build --quiet --locked --package sharkfuzz
    CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine \
        cross test --quiet --locked --package sharkfuzz --package sharkfuzz-process --test process -- "$@"
    [[ $# -gt 0 ]] || "$scripts/main-job.sh" wine "$binaries/debug/sharkfuzz.exe"
    ;;
run)
    start_wine </dev/null >&2
    [[ -n ${SHARKFUZZ_EXE:-} ]] || cross build --quiet --locked --package sharkfuzz </dev/null >&2
    exec wine "${SHARKFUZZ_EXE:-$binaries/debug/sharkfuzz.exe}" "$@"
    ;;
*)
    sed -n 's/^#   /usage: /p' "$0" >&2
    exit 2
    ;;
esac
