  $ . "$TESTDIR/enter.sh"; warpcc init make > /dev/null

A command line of 2009, with a host compiler that no toolkit accepts under GCC's name.

  $ mkdir tools; printf '#!/bin/sh\nexec "%s" -w -D__clang_major__=99 "$@"\n' "$LLVM_BIN/clang++" > tools/gcc; chmod +x tools/gcc
  $ warpcc --gpu -ccbin tools/gcc -deviceemu --machine 32 -arch=sm_11 -gencode arch=compute_20,code=sm_20 \
  >   --opencc-options -LIST:source=on --use_fast_math -lcudart main.cpp saxpy.cu -o old 2>&1 | tr ';' '\n'
  warpcc: warning: for CUDA *, --opencc-options is left out (glob)
   -deviceemu is left out
   -m32 becomes -m64
   sm_11 becomes sm_* (glob)
   sm_20 becomes sm_* (glob)
   tools/gcc (clang *) becomes * (glob)
  $ for_gpu ./old
  for a GPU

cutil comes along, also where warpcc's path has a comma and a space.

  $ printf '#include <cutil.h>\nint main() { unsigned timer = 0; return !cutCreateTimer(&timer); }\n' > timer.cu
  $ quietly cmake --install "$BUILD" --prefix "$PWD/new, home"; moved='new, home/bin/warpcc'
  $ "$moved" --gpu -c timer.cu && "$moved" --gpu timer.o -lcutil_"$(uname -m)" -run

Compiler caches.

  $ . "$TESTDIR/../../integrations/own-caches.sh"
  $ touch -d '1 minute ago' saxpy.*
  $ for cache in ccache sccache; do for target in cpu gpu gpu cpu; do
  >   WARPCC_TARGET=$target $cache "$BUILD/lib/warpcc/bin/nvcc" -c saxpy.cu -o saxpy.o
  >   readelf -SW saxpy.o | grep -c '\.nv_fatbin'
  > done | xargs; done
  0 1 1 0
  0 1 1 0
  $ sccache --stop-server | awk '/^Cache hits  / { print $3 }'
  2
