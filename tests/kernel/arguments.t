A kernel is compiled for the integers that all its launches in sight agree on, whether or not host code is optimised.

  $ cat > scale.cu <<'END'
  > #include <stdio.h>
  > __global__ void scale(long long *out, int n, long long factor, bool negates, short step)
  > {
  >     if (threadIdx.x < n)
  >         out[threadIdx.x] = (negates ? -factor : factor) * (threadIdx.x + step);
  > }
  > void elsewhere(long long *out);
  > static void run(long long *out, int n, short step) { scale<<<1, 32>>>(out, n, -5000000000, true, step); }
  > int n = 20;
  > int main()
  > {
  >     long long *out;
  >     cudaMallocManaged(&out, 32 * sizeof *out);
  >     run(out, n, 1);
  >     run(out, n, 2);
  >     cudaDeviceSynchronize();
  >     printf("%lld %lld\n", out[19], out[20]);
  >     elsewhere(out);
  >     cudaDeviceSynchronize();
  >     printf("%lld %lld\n", out[19], out[20]);
  > }
  > END
  $ for level in 0 2; do warpcc -O$level --remarks -c scale.cu 2>&1 | grep -o 'it counts on.*'; done
  it counts on launches in which argument 2 is 20, argument 3 is -5000000000, argument 4 is 1
  it counts on launches in which argument 2 is 20, argument 3 is -5000000000, argument 4 is 1

A launch from another file with other values is still right.

  $ cat > elsewhere.cu <<'END'
  > __global__ void scale(long long *out, int n, long long factor, bool negates, short step);
  > void elsewhere(long long *out) { scale<<<1, 32>>>(out, 21, 7, false, 0); }
  > END
  $ warpcc scale.o elsewhere.cu -o scale && ./scale
  105000000000 0
  133 140

Nothing is assumed of a function that other files may call, nor of a template that they may instantiate.

  $ cat > library.cu <<'END'
  > __global__ void fill(int *out, int n, int value) { out[threadIdx.x % n] = value; }
  > template <class T> __global__ void clear(T *out, int n) { out[threadIdx.x % n] = 0; }
  > void fill_some(int *out, int n) { fill<<<1, 32>>>(out, n, 7); }
  > void fill_ten(int *out) { fill_some(out, 10); clear<<<1, 32>>>(out, 10); }
  > END
  $ warpcc --remarks -c library.cu 2>&1 | grep -o 'it counts on.*'
  it counts on launches in which argument 3 is 7

A kernel whose loop sums into memory gets a variant for arrays that are apart, and a plain one gets none.

  $ cat > apart.cu <<'END'
  > __global__ void sum(float *out, const float *in, int n)
  > {
  >     for (int i = 0; i < n; i++)
  >         out[threadIdx.x] += in[i * n + threadIdx.x];
  > }
  > __global__ void twice(float *out, const float *in) { out[threadIdx.x] = 2 * in[threadIdx.x]; }
  > END
  $ warpcc --remarks -c apart.cu 2>&1 | grep 'if arrays overlap' | grep -o "kernel '[a-z]*'"
  kernel 'sum'
