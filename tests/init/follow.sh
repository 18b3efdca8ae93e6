# shellcheck shell=sh
# Sourced by a transcript.

# Naming the C++ compiler keeps Meson from starting a compiler cache of its own accord.
export CXX=g++

# Writes a project into a folder whose name needs care, and does what warpcc then says, as a new user would.
follow() {
    warpcc init "$1" 'mon prøjet' | sed '1,/^To build/d' > steps
    sh -e steps > log 2>&1 || cat log
    tail -n 1 log
    cd 'mon prøjet' || exit
}

# Changes the header so that saxpy.cu reports an error. The wait is for tools that compare times to the second.
change_header() { sleep 1 && printf '#ifdef __CUDACC__\n#define cudaGetLastError() cudaErrorUnknown\n#endif\n' >> saxpy.h; }

# What clangd says about each file.
check() {
    for file; do
        "$LLVM_BIN/clangd" --check="$file" --tweaks= 2>&1 | sed -n 's/^E\[[^]]*\] //p; s/.*All checks completed, //p'
    done
}
