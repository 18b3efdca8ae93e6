A kernel whose vector code would take minutes to compile goes to the thread engine.

  $ { echo '__global__ void barriers(int *p) {'; seq -f 'p[%g] = 1; __syncthreads();' 1001; echo '}'
  >   echo '__global__ void cases(int *p) { switch (p[threadIdx.x]) {'
  >   seq 501 | sed 's/.*/case &: p[&] = 0;/'; echo '} }'; } > a.cu
  $ warpcc --remarks --cpu=avx2 -c a.cu
  a.cu:1:1: remark: kernel 'barriers' runs on the thread engine: it has too many barriers
  a.cu:1004:1: remark: kernel 'cases' runs on the thread engine: it has too many branches
