A 32-bit program, on both engines and with both runtimes. Its barrier needs the fibers that -m32 has its own code for.

  $ test "$(uname -m)" = x86_64 || exit 80 # skipped
  $ cat > reverse.cu <<'EOF'
  > struct Item { char tag; double value; void *self; };
  > __global__ void reverse(Item *items) {
  >     __shared__ double values[64];
  >     values[threadIdx.x] = items[threadIdx.x].value;
  >     __syncthreads();
  >     items[threadIdx.x].value = __shfl_xor_sync(~0u, sin(values[63 - threadIdx.x]), 1);
  >     items[threadIdx.x].self = &items[threadIdx.x];
  > }
  > int main() {
  >     Item *items;
  >     cudaMallocManaged(&items, 64 * sizeof *items);
  >     for (int i = 0; i < 64; i++) items[i].value = i;
  >     reverse<<<1, 64>>>(items);
  >     cudaDeviceSynchronize();
  >     printf("%zu bytes, sin(62) = %.6f, self %d\n", sizeof(void *), items[0].value, items[5].self == &items[5]);
  > }
  > EOF
  $ warpcc -m32 reverse.cu -run
  4 bytes, sin(62) = -0.739181, self 1
  $ warpcc -m32 reverse.cu --engine=thread -cudart shared -run
  4 bytes, sin(62) = -0.739181, self 1
