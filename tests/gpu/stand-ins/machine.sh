# shellcheck shell=sh
# Sourced by a transcript: an imagined machine in the current folder, whose programs are those in bin/.
machine=$(pwd -P)
mkdir bin
export XDG_CACHE_HOME="$machine/cache"

# usage: toolkit FOLDER VERSION NEWEST_GCC NEWEST_CLANG ARCHITECTURE...
toolkit() {
    folder=$1
    shift
    mkdir -p "$folder/bin" "$folder/include/crt" "$folder/lib/stubs"
    cp "$TESTDIR/../gpu/stand-ins/nvcc" "$folder/bin"
    echo "$*" > "$folder/facts"
    printf '#if __GNUC__ > %s\n#if __clang_major__ >= %s\n' "$2" $(($3 + 1)) > "$folder/include/crt/host_config.h"
    touch "$folder/include/cuda_runtime.h" "$folder/lib/libcudart_static.a" "$folder/lib/libcudart.so"
}

# usage: program NAME LINE...
program() {
    name=$1
    shift
    printf '%s\n' '#!/bin/sh' "$@" > "$machine/bin/$name" && chmod +x "$machine/bin/$name"
}

# usage: compiler NAME gcc|clang MAJOR [PROCESSOR]
compiler() {
    case $2 in
    gcc) macros="'__GNUC__ $3' '__GNUC_MINOR__ 1' '__GNUC_PATCHLEVEL__ 0'" ;;
    *) macros="'__GNUC__ 4' '__clang_major__ $3' '__clang_minor__ 0' '__clang_patchlevel__ 0'" ;;
    esac
    program "$1" "printf '#define %s\n' $macros '__${4:-$(uname -m)}__ 1' '__linux__ 1'"
}

# Takes this machine's paths, and what every compilation gets, out of a message.
tidy() {
    sed -e 's| -isystem .*/sdk/C/common/inc.*||' -e "s|$machine/||g" -e 's|cache/warpcc/toolkits/cuda-[-.0-9a-f]*|VIEW|g'
}

# Runs warpcc on the imagined machine.
there() {
    PATH=$machine/bin "$BUILD/bin/warpcc" "$@" > "$machine/said" 2>&1
    status=$?
    tidy < "$machine/said"
    return $status
}
