  $ cat > m.cu <<EOF
  > shown __CUDA_ARCH__ __CUDA_ARCH_LIST__ __CUDACC__ __NVCC__ __CUDACC_VER_MAJOR__
  > EOF
  $ show() { warpcc -E "$@" | grep '^shown'; }

-E shows the device pass. __CUDA_ARCH__ follows the request, up to the device's 8.0.

  $ show m.cu
  shown 800 800 1 1 13
  $ show m.cu -arch sm_10
  shown 100 100 1 1 13
  $ show m.cu -arch=sm_90a
  shown 800 800 1 1 13
  $ show m.cu -gencode arch=compute_75,code=sm_75 '--generate-code=arch=compute_52,code=[compute_52,sm_52]'
  shown 750 520,750 1 1 13
  $ show m.cu -gencode 'code="sm_120,compute_120",arch=compute_120' -arch=compute_60
  shown 800 600,800 1 1 13
  $ show m.cu -x c -arch=sm_70
  shown __CUDA_ARCH__ 700 __CUDACC__ 1 13

Commas separate macros, unless they are escaped, quoted or in parentheses. Nothing is given to a shell.

  $ echo 'shown A B C D E F' > d.c
  $ show d.c -DA=1,B=2 '-DC=x\,y' '-DD="p, q"' '-DE=f(1,2)' '-DF=$HOME;`id`'
  shown 1 2 x,y "p, q" f(1,2) $HOME;`id`

Compiler caches hash what -E prints, so it changes when only host code does, and names the host's headers.

  $ printf '#ifndef __CUDA_ARCH__\n#include "host.h"\n#endif\n' > h.cu
  $ echo 'int x = 1;' > host.h; warpcc -E h.cu -o before.ii
  $ echo 'int x = 2;' > host.h; warpcc -E h.cu -o after.ii
  $ cmp -s before.ii after.ii
  [1]
  $ grep '/host.h' after.ii
  # 1 "./host.h"
