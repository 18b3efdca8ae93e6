A loop that counts bits becomes one instruction, and so does the same count in shifts.

  $ cat > bits.cu <<'END'
  > __global__ void by_loop(unsigned *p) { unsigned n = 0; for (unsigned x = p[threadIdx.x]; x; x &= x - 1) n++; p[threadIdx.x] = n; }
  > __global__ void by_shifts(unsigned *p)
  > {
  >     unsigned x = p[threadIdx.x];
  >     x -= x >> 1 & 0x55555555;
  >     x = (x & 0x33333333) + (x >> 2 & 0x33333333);
  >     p[threadIdx.x] = ((x + (x >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24;
  > }
  > END
  $ warpcc --cpu=avx512 --dump-after=simplify -c bits.cu 2>&1 | grep -c 'call.*ctpop'
  2

Blocks that all read the same vectors share a gang.

  $ cat > rows.cu <<'END'
  > static __global__ void product(float *out, const float *a, const float *b, int n)
  > {
  >     float sum = 0;
  >     for (int k = 0; k < n; k++)
  >         sum += a[blockIdx.x * n + k] * b[k * n + threadIdx.x];
  >     out[blockIdx.x * n + threadIdx.x] = sum;
  > }
  > void launch(float *out, const float *a, const float *b, int n) { product<<<n, n>>>(out, a, b, n); }
  > END
  $ warpcc --cpu=avx512 --remarks -c rows.cu 2>&1 | grep -o 'raced.*'
  raced against 128 avx512 lanes across blocks

Where one thread works for its block, its loop needs no gather.

  $ cat > chase.cu <<'END'
  > __global__ void chase(int *out, const int *next, int n)
  > {
  >     int at = out[threadIdx.x];
  >     for (int k = 0; threadIdx.x == 0 && k < n; k++)
  >         at = next[at];
  >     out[threadIdx.x] = at;
  > }
  > END
  $ warpcc --cpu=avx512 --remarks -c chase.cu 2>&1 | grep -o 'gather\|vector engine'
  vector engine
  $ sed -i.bak 's/== 0/!= 0/' chase.cu && warpcc --cpu=avx512 --remarks -c chase.cu 2>&1 | grep -o 'gather\|vector engine'
  vector engine
  gather

A thread that looks up places in a row of its own may run alone. One that may read its neighbour's element may not.

  $ cat > own.cu <<'END'
  > __global__ void count(int *bins, const unsigned char *in, int n)
  > {
  >     for (int k = 0; k < 256; k++)
  >         bins[threadIdx.x * ROW + k] = 0;
  >     for (int k = 0; k < n; k++)
  >         bins[threadIdx.x * ROW + in[threadIdx.x * n + k]]++;
  > }
  > END
  $ warpcc --cpu=avx512 --remarks -DROW=256 -c own.cu 2>&1 | grep -c 'one lane'
  1
  $ warpcc --cpu=avx512 --remarks -DROW=1 -c own.cu 2>&1 | grep -c 'one lane'
  0
  [1]

So may one whose loop has a length of its own.

  $ cat > uneven.cu <<'END'
  > __global__ void decay(float *out, const int *trips)
  > {
  >     float sum = 1;
  >     for (int k = 0, n = trips[threadIdx.x]; k < n; k++)
  >         sum = sum * 0.9f + k;
  >     out[threadIdx.x] = sum;
  > }
  > END
  $ warpcc --cpu=avx512 --remarks -c uneven.cu 2>&1 | grep -c 'raced against one lane'
  1

A store to an array cannot change a bound in shared memory, so the loop fills whole vectors.

  $ cat > fill.cu <<'END'
  > __global__ void fill(int *out, const int *starts)
  > {
  >     __shared__ int ends[128];
  >     ends[threadIdx.x] = starts[threadIdx.x + 1];
  >     __syncthreads();
  >     for (int i = starts[threadIdx.x]; i < ends[threadIdx.x]; i++)
  >         out[i] = 7;
  > }
  > END
  $ warpcc --cpu=avx512 -c fill.cu && objdump -d fill.o | grep -c -m1 'vmovdqu32 %zmm.*,4){%k'
  1
