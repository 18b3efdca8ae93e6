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
