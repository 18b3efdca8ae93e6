# shellcheck shell=sh
# Sourced by a transcript: goes to a folder whose name needs care, with the nvcc in PATH.
export XDG_CACHE_HOME="$PWD/cache" CXX=g++
mkdir 'mon prøjet' && cd 'mon prøjet' || exit

# A program is for a GPU if it has NVIDIA's code and runtime, and nothing of warpcc's. It is run where there is a GPU.
for_gpu() {
    readelf -SW "$1" | grep -q '\.nv_fatbin' && ! grep -q 'warpcc CPU\|libwarpcc' "$1" &&
        { "$1" 2>&1 | grep -q 'results are right\|cudaErrorInsufficientDriver\|cudaErrorNoDevice'; } && echo 'for a GPU'
}
