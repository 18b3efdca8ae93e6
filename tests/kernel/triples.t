Structs of three floats stay in vectors from one block of code to the next, and are not rebuilt element by element.

  $ cat > pairs.cu <<'END'
  > static __global__ void nearest(float *out, const float3 *p, int n)
  > {
  >     int i = blockIdx.x * blockDim.x + threadIdx.x;
  >     float least = 1e9f;
  >     for (int j = i + 1; j < n; j++)
  >         least = fminf(least, fabsf(p[i].x - p[j].x) + fabsf(p[i].y - p[j].y) + fabsf(p[i].z - p[j].z));
  >     out[i] = least;
  > }
  > void launch(float *out, const float3 *p, int n) { nearest<<<n, 32>>>(out, p, n); }
  > END
  $ warpcc --cpu=avx512 -c pairs.cu && objdump -d pairs.o | grep -o 'vpermt2ps\|vinsertps' | sort -u
  vpermt2ps
