Under -deviceemu a kernel may call host functions and use host variables.

  $ cp "$TESTDIR"/emulation/* .
  $ warpcc -deviceemu host-calls.cu host.cpp -run
  thread 0 sees __DEVICE_EMULATION__ as 1
  thread 1 sees __DEVICE_EMULATION__ as 1
  thread 2 sees __DEVICE_EMULATION__ as 1
  103 visits, 3 seen, 3 calls, point 2 4 3

Without it that is an error, as with nvcc.

  $ warpcc -c host-calls.cu 2>&1 | grep -m 1 -o 'call to __host__ function from __global__ function'
  call to __host__ function from __global__ function
