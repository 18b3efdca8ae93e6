C++ that nvcc or GCC lets pass, and clang by itself does not.

  $ cat > a.cu <<'EOF'
  > #include <inttypes.h>
  > __device__ int choose(int which, const int *pointer)
  > {
  >     switch (which) {
  >     case 0:
  >         int doubled = 2 * *pointer;
  >         const int *same = pointer;
  >         return doubled + *same;
  >     case 1:
  >         return pointer > 0;
  >     }
  >     return;
  > }
  > __global__ void k(int x)
  > {
  >     #pragma unroll
  >     register int y = x;
  >     float narrowed[] = {x, y};
  >     printf("%d %d %g\n", choose(0, &x), choose(1, &x), narrowed[1]);
  > }
  > void old() throw(int) {}
  > main(int count, char **)
  > {
  >     int zeros[count + 2] = {0};
  >     printf("%"PRId64" %d\n", (int64_t)zeros[2], !!isdigit('1'));
  >     k<<<1, 1>>>(5);
  >     return cudaDeviceSynchronize();
  > }
  > EOF
  $ warpcc -w a.cu -run
  0 1
  15 1 5

More that nvcc takes in device code.

  $ cat > b.cu <<'EOF'
  > typedef struct { int x; __device__ int get() { return x; } } Cell;
  > int later(int);
  > __global__ void k(Cell cell, char *address)
  > {
  >     #pragma unroll -1
  >     for (int i = 0; i < 1; i++)
  >         printf("%d %u %d\n", cell.get(), (unsigned)address + 1, later(1));
  > }
  > __device__ int later(int x) { return x + blockDim.x; }
  > int main() { k<<<1, 1>>>({3}, (char *)0x100000006); return cudaDeviceSynchronize(); }
  > EOF
  $ warpcc -w b.cu -run
  3 7 2

Registers in inline PTX need only one percent sign, and operands no commas. -Werror for GCC does not reach into kernels.

  $ cat > c.cu <<'EOF'
  > #define WIDTH(result) asm("{ .reg .b32 %t; mov.u32 %t, %ntid.x; \
  >                            mov.u32 %0, %t; }" : "=r"(result))
  > __global__ void k(int unused)
  > {
  >     int lane, width;
  >     asm("mov.u32 %0, %%tid.x;"
  >         "mov.u32 %0, %laneid;" : "=r"(lane));
  >     WIDTH(width); asm("mad.lo.s32 %0, %1, %2, %3;" : "=r"(lane) : "r"(lane) "r"(10) "r"(3));
  >     if (threadIdx.x == width - 1)
  >         printf("%d %d %d\n", lane, width, __LINE__);
  > }
  > int main() { k<<<1, 35>>>(0); return cudaDeviceSynchronize(); }
  > EOF
  $ warpcc c.cu -Xcompiler -Wall,-Wextra,-Werror -run 2> /dev/null
  23 35 10
