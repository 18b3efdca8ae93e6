extern __device__ int offset;
__device__ int scaled(int value);

__global__ void add_ranks(int *total) { atomicAdd(total, scaled(threadIdx.x) + offset); }

void launch(int *total) { add_ranks<<<1, 5>>>(total); }
