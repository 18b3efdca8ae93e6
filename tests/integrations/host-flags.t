Flags that were written for GCC break no build.

  $ . "$TESTDIR/enter-project.sh"
  $ warpcc -Iinclude -O3 -pg -Xcompiler -flto,-march=native,-fipa-pta,-Wextra,-Wlogical-op,-Werror main.cpp sum.cu -run
  total 30: cudaSuccess
  $ warpcc -Iinclude -Xcompiler --coverage main.cpp sum.cu -o covered -run && ls *.gcda
  total 30: cudaSuccess
  covered-main.gcda
  covered-sum.device.gcda
  covered-sum.gcda

Sanitisers see the host half of a .cu file, with GCC's libraries.

  $ cat > overrun.cu <<'EOF'
  > __global__ void greet() { printf("kernel ran\n"); }
  > int main(int count, char **) {
  >     greet<<<1, 1>>>();
  >     cudaDeviceSynchronize();
  >     fflush(stdout);
  >     return (new int[1])[count];
  > }
  > EOF
  $ warpcc -Xcompiler -fsanitize=address,-fsanitize=undefined overrun.cu -run 2>&1 | grep -oE 'kernel ran|ERROR: Addr.*overflow'
  kernel ran
  ERROR: AddressSanitizer: heap-buffer-overflow
