Each file has its own static texture reference. Under separate compilation files can also share one.

  $ cat > sum.cuh <<'END'
  > static texture<float> own;
  > static __global__ void sum(float *out) { *out = tex1Dfetch(common, 0) + tex1Dfetch(own, 0); }
  > static float run(float *value) {
  >   cudaBindTexture(0, own, value);
  >   sum<<<1, 1>>>(value + 1);
  >   cudaDeviceSynchronize();
  >   return value[1];
  > }
  > END
  $ cat > main.cu <<'END'
  > texture<float> common;
  > #include "sum.cuh"
  > float other(float *value);
  > int main() {
  >   float *values;
  >   cudaMallocManaged(&values, 5 * sizeof(float));
  >   values[0] = 1, values[1] = 20, values[3] = 300;
  >   cudaBindTexture(0, common, values);
  >   float theirs = other(values + 3);
  >   printf("%g %g\n", run(values + 1), theirs);
  > }
  > END
  $ cat > other.cu <<'END'
  > LINKAGE texture<float> common;
  > #include "sum.cuh"
  > float other(float *value) { return run(value); }
  > END

  $ warpcc -rdc=true -DLINKAGE=extern main.cu other.cu -o shared && ./shared
  21 301

Otherwise a reference belongs to its file whether it is static or not, and one that is not bound reads 0.

  $ warpcc -DLINKAGE= main.cu other.cu -o apart && ./apart
  21 300
