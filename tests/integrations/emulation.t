Under -deviceemu a kernel may call host functions and use host variables.

  $ cp "$TESTDIR"/emulation/* .
  $ warpcc -deviceemu host-calls.cu host.cpp -run
  thread 0 sees __DEVICE_EMULATION__ as 1
  thread 1 sees __DEVICE_EMULATION__ as 1
  100000 threads, 100000 calls, 100000 entries
  tickets 100100 and 100101, in order: 1

A call that would go wrong is refused.

  $ printf 'float length(float2);\n__global__ void k(float2 *p) { p->x = length(*p); }\n' > struct.cu
  $ warpcc -deviceemu -c struct.cu 2>&1 | head -n 1
  struct.cu:2:39: error: a kernel cannot pass a struct by value to or from 'length', a host function in another file; pass a pointer, or define the function in this file

Without -deviceemu any host call is an error, as with nvcc.

  $ warpcc -c host-calls.cu 2>&1 | grep -m 1 -o 'call to __host__ function from __global__ function'
  call to __host__ function from __global__ function
