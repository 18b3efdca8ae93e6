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

ThreadSanitizer finds the host's race, and none in the copies that workers make.

  $ cat > race.cu <<'EOF'
  > #include <pthread.h>
  > struct { char bytes[1 << 22]; } first, second;
  > long count, is_done;
  > void *add(void *) { count++; __atomic_store_n(&is_done, 1, __ATOMIC_RELAXED); return nullptr; }
  > int main() {
  >     void *memory;
  >     cudaMalloc(&memory, sizeof first);
  >     for (int i = 0; i < 4; i++) {
  >         second = first;
  >         cudaMemcpy(memory, &second, sizeof second, cudaMemcpyHostToDevice);
  >     }
  >     pthread_t other;
  >     pthread_create(&other, nullptr, add, nullptr);
  >     while (!__atomic_load_n(&is_done, __ATOMIC_RELAXED)) sched_yield();
  >     count++;
  >     pthread_join(other, nullptr);
  > }
  > EOF
  $ warpcc -Xcompiler -fsanitize=thread race.cu -o race && setarch -R ./race 2>&1 | grep -o "Location is [^ ]* [^ ]*"
  Location is global 'count'
