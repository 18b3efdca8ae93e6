  $ . "$TESTDIR/enter-project.sh"
  $ warpcc -c main.cpp; eval "$(warpcc env)"
  $ build() { rm -f sum.o; "$@" -Iinclude -c sum.cu -o sum.o && warpcc main.o sum.o -run; }

Each cache has a miss and a hit, and then misses after a change that only the host pass or the device pass sees.

  $ try() {
  >   cp "$TESTDIR/project/sum.cu" .; cp "$TESTDIR/project/include/factor.h" include
  >   echo '#define THREADS 5' > threads.h
  >   sed -i 's/^#else/&\n#include "threads.h"/; s/^#ifdef.*/&\n#define THREADS 0/; s/<<<1, 5/<<<1, THREADS/' sum.cu
  >   build "$@"; build "$@"
  >   echo '#define THREADS 4' > threads.h; build "$@"
  >   change_header; build "$@"
  > }

  $ . "$TESTDIR/own-caches.sh"
  $ try ccache nvcc
  total 30: cudaSuccess
  total 30: cudaSuccess
  total 18: cudaSuccess
  total 30: cudaSuccess
  $ ccache --print-stats | awk '/_cache_hit/ { hits += $2 } END { print hits }'
  1

  $ try sccache nvcc
  total 30: cudaSuccess
  total 30: cudaSuccess
  total 18: cudaSuccess
  total 30: cudaSuccess
  $ sccache --stop-server | awk '/^Cache hits  / { print $3 }'
  1
