On x86, stores whose lanes may share a set of the cache let the CPU's queue of stores drain.

  $ drains() {
  >   echo "__global__ void k(float *out, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; $1; }" > k.cu
  >   warpcc --cpu=avx512 -c k.cu && objdump -d k.o | grep -c -m1 'xchg.*(%rsp)'
  > }
  $ drains 'out[i * n] = i'
  1
  $ drains 'out[i * 1024] = i'
  1
  $ drains 'out[i * 1000] = i'
  0
  [1]
  $ drains '__shared__ float s[4096]; s[i * n] = i; __syncthreads(); out[i] = s[i]'
  0
  [1]
