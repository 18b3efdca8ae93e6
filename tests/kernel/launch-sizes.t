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

A tiny block that cooperates gets short vectors.

  $ cat > tiny.cu <<'END'
  > static __global__ void mirror(int *p)
  > {
  >     int mine = p[threadIdx.x];
  >     __syncthreads();
  >     p[3 - threadIdx.x] = mine;
  > }
  > void launch(int *p) { mirror<<<1, 4>>>(p); }
  > END
  $ warpcc --cpu=avx512 --remarks -c tiny.cu
  tiny.cu:1:1: remark: kernel 'mirror' runs on the vector engine: 4 avx2 lanes for blocks of 4x1x1
