nvcc merges what the declarations of a function say about where it runs.

  $ cat > shape.h <<'EOF'
  > template <class T> struct Shape {
  >     __host__ __device__ Shape(T side);
  >     __device__ Shape() = default;
  >     __host__ __device__ ~Shape();
  >     __host__ __device__ const T &operator*() const;
  >     __device__ T wait() const;
  >     T twice() const;
  >     T side;
  > };
  > __host__ __device__ int both(int);
  > __device__ int on_device(int);
  > __device__ int really_both(int);
  > __global__ void kernel();
  > EOF
  $ cat > a.cu <<'EOF'
  > #include "shape.h"
  > template <class T> Shape<T>::Shape(T side) : side(side) {}
  > template <class T> Shape<T>::~Shape() {}
  > template <class T> const T &Shape<T>::operator*() const { return side; }
  > template <class T> T Shape<T>::wait() const { return __syncthreads_count(side); }
  > template <class T> __device__ T Shape<T>::twice() const { return 2 * side; }
  > int both(int x) { return x + 1; }
  > int on_device(int x) { return x + threadIdx.x; }
  > int really_both(int x) { return x + 2; }
  > template <int N> __device__ int pick() { return N; }
  > template <> int pick<0>() { return blockDim.x; }
  > template <class T> __global__ void generic(T x) { printf("%d %d\n", pick<0>(), pick<7>() + x); }
  > template void generic<int>(int);
  > void kernel()
  > {
  >     Shape<int> s(3);
  >     printf("%d %d %d %d %d %d\n", *s, s.wait(), s.twice(), both(1), on_device(5), really_both(5));
  > }
  > int main()
  > {
  >     Shape<int> unused, s(4);
  >     printf("%d %d %d\n", *s, both(2), really_both(6));
  >     kernel<<<1, 1>>>();
  >     generic<<<1, 1>>>(1);
  >     return cudaDeviceSynchronize();
  > }
  > EOF
  $ warpcc a.cu -Werror all-warnings -run
  4 3 8
  3 1 6 2 5 7
  1 8

One of these is only a warning to clang, and -w must not hide it.

  $ cat > b.cu <<'EOF'
  > __device__ int f();
  > int f() { return 9; }
  > __global__ void k() { printf("%d\n", f()); }
  > int main() { k<<<1, 1>>>(); return cudaDeviceSynchronize(); }
  > EOF
  $ warpcc b.cu -w -run
  9

A function for both sides may call host code that no kernel reaches.

  $ cat > c.cu <<'EOF'
  > #include <iostream>
  > #include <vector>
  > int calls;
  > __host__ __device__ size_t count(const std::vector<int> &v) { return v.size(); }
  > int counted(int x) { calls++; return x; }
  > __host__ __device__ int twice(int x) { return 2 * counted(x); }
  > __global__ void k(int x) { printf("%d\n", x); }
  > int main() { k<<<1, 1>>>(twice(2)); cudaDeviceSynchronize(); std::cout << calls << std::endl; }
  > EOF
  $ warpcc c.cu -run
  4
  1

A kernel still may not, and a definition must still match its declaration.

  $ echo '__global__ void bad() { counted(1); }' >> c.cu
  $ warpcc -c c.cu 2>&1 | grep 'c.cu:9.*error'
  c.cu:9:25: error: no matching function for call to 'counted'
  $ echo 'struct S { __device__ int f(int); }; int S::f(long) { return 0; }' > d.cu
  $ warpcc -c d.cu 2>&1 | grep error
  d.cu:1:45: error: out-of-line definition of 'f' does not match any declaration in 'S'
