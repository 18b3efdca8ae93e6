A report gives both sides, the source, and a fix.

  $ sed 's/__syncthreads();//' "$TESTDIR/../../examples/block_sum.cu" > broken.cu
  $ NVCC_APPEND_FLAGS=--check warpcc broken.cu -o broken
  $ WARPCC_THREADS=1 ./broken > /dev/null
  broken.cu:14:34: error: data race within a warp on shared array 'part'
     14 |             part[threadIdx.x] += part[threadIdx.x + half];
        |                                  ^~~~~~~~~~~~~~~~~~~~~~~~
  note: thread (0,0,0) of block (0,0,0) in kernel 'block_sum' read element 1
  broken.cu:10:23: note: thread (1,0,0) of block (0,0,0) in kernel 'block_sum' wrote element 1 here, and nothing orders the two
     10 |     part[threadIdx.x] = i < count ? numbers[i] : 0;
        |                       ^
  help: put __syncthreads() between the two accesses, or __syncwarp() if only one warp shares the data
  warpcc: --check found 1 error
  [1]

Each run can have its own SARIF file. A place is a URI.

  $ WARPCC_SARIF='run %u.sarif' ./broken > /dev/null 2>&1
  [1]
  $ WARPCC_SARIF='run %u.sarif' ./broken > /dev/null 2>&1
  [1]
  $ python3 -c '
  > import json
  > result = json.load(open("run 2.sarif"))["runs"][0]["results"][0]
  > for place in result["locations"] + result["relatedLocations"]:
  >     print(result["ruleId"], place["physicalLocation"]["artifactLocation"]["uri"], place["physicalLocation"]["region"]["startLine"])'
  data-race file:///*/broken.cu 14 (glob)
  data-race file:///*/broken.cu 10 (glob)

Checked and unchecked files link together, and what an unchecked kernel writes is initialised. Separate compilation and
-G work too, with a file name as people write them.

  $ cat > fill.cu <<'END'
  > __global__ void fill(int *p) { p[threadIdx.x] = 1; }
  > void fill_all(int *p, int n) { fill<<<1, n>>>(p); }
  > END
  $ printf '__device__ int at(const int *p, int i)\r\n{\r\n\treturn /* é */ p[i];\r\n}\r\n' > 'a b.cu'
  $ cat > main.cu <<'END'
  > void fill_all(int *p, int n);
  > __device__ int at(const int *p, int i);
  > __global__ void sum(int *p) { p[0] = at(p, 1) + at(p, 2); }
  > __global__ void past(int *p) { p[0] = at(p, 8); }
  > int main()
  > {
  >     int *p;
  >     cudaMalloc(&p, 32);
  >     fill_all(p, 3);
  >     sum<<<1, 1>>>(p);
  >     past<<<1, 1>>>(p);
  >     cudaFree(p);
  > }
  > END
  $ warpcc -c fill.cu
  $ warpcc --check -G -rdc=true main.cu 'a b.cu' fill.o -o mixed
  $ ./mixed
  a b.cu:3:18: error: read of 4 bytes past the end of device allocation 'p'
      3 | \treturn /* \xc3\xa9 */ p[i]; (esc)
        | \t               ^~~~ (esc)
  note: thread (0,0,0) of block (0,0,0) in kernel 'past' read element 8
  main.cu:8:5: note: its 32 bytes were allocated here
      8 |     cudaMalloc(&p, 32);
        |     ^~~~~~~~~~~~~~~~~~
  help: keep the index below 8, or make room for more elements
  warpcc: --check found 1 error
  [1]

C++ files are checked too, at the user's line. One that only the host compiler takes is left out.

  $ cat > host.cpp <<'END'
  > #include <cuda_runtime.h>
  > #include <numeric>
  > int one();
  > int main()
  > {
  >     int *p;
  >     cudaMalloc(&p, 32);
  >     cudaMemset(p, 0, 32);
  >     int sum = std::accumulate(p, p + 8, one());
  >     free(p);
  >     return sum;
  > }
  > END
  $ printf '#ifdef __clang__\n#error\n#endif\nint one() { return 1; }\nextern "C" void __wrap_free(void *) {}\n' > gcc.cpp
  $ warpcc --check -include cstdlib host.cpp gcc.cpp -Xlinker --wrap=free -o host && ./host 2>&1 | grep error:
  warpcc: warning: --check leaves out 'gcc.cpp', since clang cannot compile it
  host.cpp:9:15: error: host read of 4 bytes in device allocation 'p', which only the device can reach
  host.cpp:10:5: error: the C library's free cannot free device allocation 'p'

An unchecked kernel may call a checked function. A note names the line of a launch in optimised code too.

  $ cat > callback.cu <<'END'
  > #include <cufftXt.h>
  > __device__ cufftComplex load(void *in, size_t i, void *, void *) { return ((cufftComplex *)in)[i]; }
  > __device__ cufftCallbackLoadC pointer = load;
  > __global__ void clear(cufftComplex *p)
  > {
  >     p->x = 0;
  > }
  > int main()
  > {
  >     cufftComplex *p;
  >     cudaMallocManaged(&p, 64);
  >     void *callback;
  >     cudaMemcpyFromSymbol(&callback, pointer, sizeof callback);
  >     cufftHandle plan;
  >     cufftPlan1d(&plan, 8, CUFFT_C2C, 1);
  >     cufftXtSetCallback(plan, &callback, CUFFT_CB_LD_COMPLEX, nullptr);
  >     cufftExecC2C(plan, p, p, CUFFT_FORWARD);
  >     clear<<<1, 1>>>(p);
  >     return p->x;
  > }
  > END
  $ warpcc --check -O2 callback.cu -lcufft -o callback && ./callback 2>&1 | grep -e error -e launched
  callback.cu:19:15: error: host read before the stream is synchronised, in managed allocation 'p'
  callback.cu:18:5: note: that kernel was launched here
  warpcc: --check found 1 error

A block that can never go on is still reported.

  $ cat > spin.cu <<'END'
  > __global__ void spin()
  > {
  >     __shared__ volatile int flag;
  >     flag = 0;
  >     __syncthreads();
  >     while (!flag) {}
  > }
  > int main() { spin<<<1, 1>>>(); }
  > END
  $ warpcc --check spin.cu -o spin && timeout 60 ./spin 2>&1 | grep error
  spin.cu:6:13: error: deadlock in block (0,0,0) of kernel 'spin'
  warpcc: --check found 1 error
