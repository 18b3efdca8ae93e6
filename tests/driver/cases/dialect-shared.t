Shared variables are never constructed, and `extern` means dynamic memory only on an array without a size.

  $ cat > a.cu <<'EOF'
  > __device__ int constructions;
  > template <class A, class B> struct Pair {
  >     A a = 1;
  >     B b;
  >     __device__ Pair() { atomicAdd(&constructions, 1); }
  >     __device__ ~Pair() { atomicAdd(&constructions, 1); }
  > };
  > struct OfHost { OfHost() {} int value; };
  > __device__ int first(__device__ int *values) { return *values; }
  > template <class T> __global__ void k()
  > {
  >     static __shared__ __align__(64) Pair<T, char> pairs[2][32], *last;
  >     __shared__ OfHost plain;
  >     __device__ __shared__ int marked;
  >     extern __shared__ int scalar;
  >     extern __shared__ int sized[4];
  >     extern __shared__ int dynamic[];
  >     unsigned i = threadIdx.x;
  >     [=] { pairs[i / 32][i % 32].a = i; }();
  >     if (i == 5)
  >         last = &pairs[1][31], plain.value = 2, marked = 3, scalar = 4, sized[0] = 5, dynamic[0] = 6;
  >     __syncthreads();
  >     if (i == 0)
  >         printf("%d %d %d %d %d %d, %d %d %d %d\n", (int)last->a, plain.value, marked, scalar, first(sized), dynamic[0],
  >                constructions, (int)sizeof pairs, (int)((size_t)pairs % 64), (int)__isShared(pairs));
  > }
  > int main() { k<int><<<1, 64, 4>>>(); k<double><<<1, 64, 4>>>(); return cudaDeviceSynchronize(); }
  > EOF
  $ warpcc a.cu -run
  63 2 3 4 5 6, 0 512 0 1
  63 2 3 4 5 6, 0 1024 0 1
  $ warpcc a.cu -G -run
  63 2 3 4 5 6, 0 512 0 1
  63 2 3 4 5 6, 0 1024 0 1

What nvcc refuses stays an error.

  $ echo '__global__ void k() { __shared__ int x = 0; __device__ int y; }' > b.cu
  $ warpcc -c b.cu 2>&1 | grep error
  b.cu:1:38: error: initialization is not supported for __shared__ variables
  b.cu:1:45: error: __constant__, __device__, and __managed__ are not allowed on non-static local variables
