A function whose callers are not all in sight passes no constants on, even if one that is in sight passes a constant.

  $ cat > callers.cu <<'END'
  > __global__ void fill(int *out, int value) { out[threadIdx.x] = value; }
  > __global__ void clear(int *out) { out[threadIdx.x] = 0; }
  > void launch(int *out, int value) { fill<<<1, 32>>>(out, value); }
  > void run(int *out, int value) { launch(out, value); }
  > void sweep(int *out, int value) { run(out, value); }
  > int main(int count, char **)
  > {
  >     int *out;
  >     cudaMalloc(&out, 32 * sizeof *out);
  >     clear<<<1, 32>>>(out);
  >     run(out, 7);
  >     sweep(out, count);
  > }
  > END
  $ warpcc --remarks -c callers.cu 2>&1 | grep -c 'it counts on' || true
  0

Another file of the program may change what the main one seems to fix, so the kernel gets a variant for that too.

  $ cat > main.cu <<'END'
  > #include <stdio.h>
  > __global__ void fill(int *out, int value) { out[threadIdx.x] = value; }
  > int value = 7;
  > void configure();
  > int main()
  > {
  >     int *out;
  >     cudaMallocManaged(&out, 32 * sizeof *out);
  >     for (int i = 0; i < 2; i++) {
  >         fill<<<1, 32>>>(out, value);
  >         cudaDeviceSynchronize();
  >         printf("%d\n", out[31]);
  >         configure();
  >     }
  > }
  > END
  $ echo 'extern int value; void configure() { value = 8; }' > configure.cpp
  $ warpcc --remarks main.cu configure.cpp -o two 2>&1 | grep -o 'if launches differ; it.*' && ./two
  if launches differ; it counts on launches in which argument 2 is 7
  7
  8

A program of one file needs none, unless it can take a kernel out of a graph and give it other arguments.

  $ sed 's/void configure();/void configure() { cudaGraphKernelNodeGetParams(0, 0); }/' main.cu > graph.cu
  $ sed 's/void configure();/void configure() {}/' main.cu > plain.cu
  $ warpcc --remarks -c plain.cu 2>&1 | grep -c 'if launches differ' || true
  0
  $ warpcc --remarks -c graph.cu 2>&1 | grep -c 'if launches differ'
  1

Other files can launch any kernel of a file without `main`, unless it is static.

  $ cat > library.cu <<'END'
  > __global__ void open_fill(int *out, int value) { out[threadIdx.x] = value; }
  > static __global__ void own_fill(int *out, int value) { out[threadIdx.x] = value; }
  > void fill(int *out) { open_fill<<<1, 32>>>(out, 7); own_fill<<<1, 32>>>(out, 7); }
  > END
  $ warpcc --remarks -c library.cu 2>&1 | grep 'if launches differ' | grep -o "kernel '[a-z_]*'"
  kernel 'open_fill'

They can give it other blocks too. They launch copies of their own of a template.

  $ cat > sizes.cu <<'END'
  > __global__ void open_clear(int *out) { out[threadIdx.x] = 0; }
  > template <class T> __global__ void own_clear(T *out) { out[threadIdx.x] = 0; }
  > void clear(int *out) { open_clear<<<1, 32>>>(out); own_clear<<<1, 32>>>(out); }
  > END
  $ warpcc --remarks -c sizes.cu 2>&1 | grep 'any size if launches differ' | grep -o "kernel '[a-z_]*'"
  kernel 'open_clear'
