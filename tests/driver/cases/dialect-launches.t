Editors put spaces into launch brackets, in headers and macros too. Sizes may stand in braces.

  $ cat > launch.h <<'EOF'
  > #pragma once
  > #define LAUNCH(kernel, n) kernel << <{1, 1}, n >> > (#kernel)
  > inline void from_header() { show<2> << <1, 2 >> > ("header"); }
  > EOF
  $ cat > a.cu <<'EOF'
  > template <int N> __global__ void show(const char *what)
  > {
  >     if (!threadIdx.x && !threadIdx.y && !blockIdx.x) printf("%d %s: %u %u\n", N, what, gridDim.x, blockDim.x * blockDim.y);
  > }
  > #include "launch.h"
  > #include "./launch.h"
  > template <class T> struct Box { T value; };
  > template <class T> int operator<<(Box<T> box, int) { return box.value; }
  > template int operator<< <int>(Box<int>, int);
  > int main()
  > {
  >     show<1> << < 1'0, (64 >> 1) > 8 ? 3 : 4 >> >("k << <1, 1>> >()"); // don't
  >     from_header();
  >     LAUNCH(show<3>, 5);
  >     show<4><<<{2, 1}, {3, 2}>>>(R"x(" << < >> >()x");
  >     printf("%s:%d\n", __FILE__, __LINE__);
  >     return cudaDeviceSynchronize();
  > }
  > EOF
  $ cp a.cu before.cu && warpcc a.cu -MMD -o app && ./app && cmp a.cu before.cu
  a.cu:16
  1 k << <1, 1>> >(): 10 3
  2 header: 1 2
  3 show<3>: 1 5
  4 " << < >> >(: 2 6

Dependencies name the user's files, and no copies.

  $ grep -o '[^ ]*\(launch\.h\|a\.cu\|messages\)' a.d | sort -u
  a.cu
  launch.h

Lines and columns stay true after a repair, even in a file with a byte order mark and CRLF.

  $ printf '\357\273\277__host__ __device__ int f(); int f() { return one; }\r\n' > 'b é.cu'
  $ printf '__global__ void k() {}\r\nvoid g() { k << <1, 1>> >(); two(); }\r\n' >> 'b é.cu'
  $ warpcc -c 'b é.cu' 2>&1 | grep error
  b é.cu:1:50: error: use of undeclared identifier 'one'
  b é.cu:3:30: error: use of undeclared identifier 'two'
