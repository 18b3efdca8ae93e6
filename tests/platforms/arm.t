What an emulator on x86 cannot show is read from the code.

  $ test -d "$BUILD/targets/aarch64-linux-gnu" || exit 80 # skipped
  $ cat > order.cu <<'END'
  > extern "C" {
  > __global__ void count(int *total) { atomicAdd(total, 1); }
  > __global__ void take_ticket(int *total, int *out) { *out = atomicAdd(total, 1); }
  > __global__ void unlock(int *lock) { atomicExch(lock, 0); }
  > __global__ void peek(volatile int *flag, int *out) { *out = *flag; }
  > __global__ void publish(int *data, volatile int *flag) { *data = 1; __threadfence(); *flag = 1; }
  > __global__ void in_block(int *out) { __shared__ volatile int s[32]; s[threadIdx.x] = 1; *out = s[0]; }
  > static __global__ void masked(float *to, float *from, int *on) { if (on[threadIdx.x]) to[threadIdx.x] = from[threadIdx.x]; }
  > }
  > void launch() { masked<<<1, dim3(16, 2)>>>(0, 0, 0); }
  > END
  $ warpcc --target=aarch64-linux-gnu -O2 -cuda order.cu --remarks 2>&1 | grep -o "'masked'.*"
  'masked' runs on the vector engine: * neon lanes for blocks of 16x2x1 (glob)

Each engine's code for each kernel, with the instructions that order memory. A read that a thread may act on acquires.

  $ sed 's/\\[tn]/ /g' order.cu.cpp.ii | awk '
  >     /^"[a-z_]+\.[a-z.]*device:/ { name = substr($1, 2); sub(/\..*/, "", name); engine = /neon/ ? "vector" : "thread" }
  >     $2 == "ldar" { print name, engine, $2 }
  >     $2 == "dmb" || $3 ~ /^__aarch64_/ { print name, engine, $2, $3 }' | sort -u
  count thread bl __aarch64_ldadd4_relax
  peek thread ldar
  peek vector dmb ishld
  publish thread dmb ish
  publish vector dmb ish
  take_ticket thread bl __aarch64_ldadd4_acq
  take_ticket vector bl __aarch64_ldadd4_acq
  unlock thread bl __aarch64_swp4_acq_rel
  unlock vector bl __aarch64_cas4_acq_rel
