A launch's block size is found also in a function that is only called through a pointer.

  $ cat > callback.cu <<'END'
  > static __global__ void fill(int *out) { out[threadIdx.x] = 1; }
  > struct Step { virtual void run(int *out) { fill<<<1, 128>>>(out); } };
  > static void callback(int *out) { fill<<<1, dim3(16, 4)>>>(out); }
  > void (*const *callbacks())(int *) { static void (*const table[])(int *) = {callback}; return table; }
  > Step *make() { return new Step; }
  > END
  $ warpcc --cpu=avx512 --remarks -c callback.cu 2>&1 | grep -o 'blocks of [0-9x]*' | sort
  blocks of 128x1x1
  blocks of 16x4x1
