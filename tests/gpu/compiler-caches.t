A cache that is given the same command for both targets keeps an object for each.

  $ . "$TESTDIR/stand-ins/machine.sh"; toolkit cuda 13.0.88 99 99 75 80
  $ export WARPCC_NVCC="$PWD/cuda" COMPILE=1 CCACHE_DIR="$PWD/ccache"
  $ printf '#ifdef BUILT_BY_NVCC\nint for_gpu;\n#else\nint for_cpu;\n#endif\n' > a.cu; touch -d '1 minute ago' a.cu
  $ for target in cpu gpu cpu gpu; do
  >   WARPCC_TARGET=$target ccache warpcc -c a.cu -o a.o && nm a.o | grep -o 'for_.pu'
  > done
  for_cpu
  for_gpu
  for_cpu
  for_gpu
  $ ccache --print-stats | awk '/_cache_hit/ { hits += $2 } END { print hits }'
  2

sccache 0.9 and later run the step that a dry run shows them, in the environment that it shows.

  $ "$(warpcc --gpu --print-toolkit)/bin/nvcc" -x cu -o a.o -c a.cu --dryrun --keep 2>&1 | grep WARPCC_ | tidy
  #$ WARPCC_TARGET=gpu
  #$ WARPCC_NVCC=cuda/bin/nvcc
