Each kernel's engine is named, and so is each line that costs a gather. Those not named here cost none.

  $ cp "$TESTDIR/accesses.cu" . && warpcc --cpu=avx512 --remarks -c accesses.cu
  accesses.cu:5:1: remark: kernel 'product' runs on the vector engine: 128 avx512 lanes for blocks of 16x16x1
  accesses.cu:13:1: remark: kernel 'neighbours' runs on the vector engine: 64 avx512 lanes for blocks of 256x1x1
  accesses.cu:19:1: remark: kernel 'row_of_warp' runs on the vector engine: 32 avx512 lanes for blocks of 128x1x1
  accesses.cu:25:1: remark: kernel 'fields' runs on the vector engine: 64 avx512 lanes for blocks of 256x1x1, raced against one lane
  accesses.cu:31:1: remark: kernel 'clamped' runs on the vector engine: 64 avx512 lanes for one-dimensional blocks of any size
  accesses.cu:31:79: remark: this load is a gather wherever neighbouring threads turn out not to be evenly spaced
  accesses.cu:33:1: remark: kernel 'indirect' runs on the vector engine: 64 avx512 lanes for blocks of 256x1x1, raced against one lane
  accesses.cu:33:93: remark: this store is a scatter
  accesses.cu:33:95: remark: this load is a gather
  accesses.cu:37:12: remark: kernel 'locked' runs on the thread engine: a thread may wait for another thread of its warp

The reason is given when the options decide:

  $ warpcc -G --remarks -c accesses.cu 2>&1 | head -n 1
  accesses.cu:5:1: remark: kernel 'product' runs on the thread engine: it is built for debugging (-G)

An element that was just compared is not gathered again:

  $ cat > lesser.cu <<'END'
  > __global__ void lesser(int *out, const int *in, const int2 *pairs)
  > {
  >     int2 pair = pairs[threadIdx.x];
  >     int at = in[pair.x] < in[pair.y] ? pair.x : pair.y;
  >     out[threadIdx.x] = in[at] + at;
  > }
  > END
  $ warpcc --cpu=avx512 --remarks -c lesser.cu 2>&1 | grep gather
  lesser.cu:4:14: remark: this load is a gather
  lesser.cu:4:27: remark: this load is a gather

Nor is the least so far of a local array, however long:

  $ cat > least.cu <<'END'
  > __global__ void least(int *out, const float *in)
  > {
  >     float window[25];
  >     for (int i = 0; i < 25; i++)
  >         window[i] = in[threadIdx.x + 32 * i];
  >     int at = 0;
  >     for (int i = 1; i < 25; i++)
  >         at = window[i] < window[at] ? i : at;
  >     out[threadIdx.x] = at;
  > }
  > END
  $ warpcc --cpu=avx512 --remarks -c least.cu 2>&1 | grep -o 'gather\|vector engine'
  vector engine
