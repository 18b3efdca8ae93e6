`#pragma unroll` is obeyed, but for a long loop of warp operations.

  $ cat > loops.cu <<'END'
  > __global__ void k(float *data)
  > {
  >     float value = data[threadIdx.x];
  > #pragma unroll
  >     for (int i = 0; i < TRIPS; i++)
  >         value = value * value + (SHUFFLES ? __shfl_xor_sync(~0U, value, i) : data[i]);
  >     data[threadIdx.x] = value;
  > }
  > END
  $ copies() { warpcc --dump-after=simplify -c loops.cu -DTRIPS="$1" -DSHUFFLES="$2" 2>&1 | grep -c 'call.*llvm.fma'; }
  $ copies 200 0
  200
  $ copies 5 1
  5
  $ copies 200 1
  1

Nor for a loop of atomics, unless that would keep a tile of sums out of registers.

  $ cat > loops.cu <<'END'
  > __global__ void k(float *data, int n)
  > {
  >     float sums[TRIPS] = {};
  >     for (int k = 0; k < n; k++)
  > #pragma unroll
  >         for (int i = 0; i < TRIPS; i++)
  >             sums[i] += data[k + i];
  > #pragma unroll
  >     for (int i = 0; i < TRIPS; i++)
  >         atomicAdd(&data[i], sums[i] * sums[i] + 1);
  > }
  > END
  $ copies 4 0
  1
  $ copies 16 0
  16
