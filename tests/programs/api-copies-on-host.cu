// An asynchronous copy from host memory to host memory is done on return, and a single row needs no pitch.
#include "../common.cuh"

__global__ void dawdle()
{
    for (long long start = clock64(); clock64() - start < 20000000;)
        ;
}

int main()
{
    int pageable = 7, *pinned;
    cudaMallocHost(&pinned, 2 * sizeof *pinned);
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    for (cudaMemcpyKind kind : {cudaMemcpyHostToHost, cudaMemcpyDefault}) {
        pinned[0] = pinned[1] = 0;
        for (int i = 0; i < 2; i++) {
            dawdle<<<1, 1, 0, stream>>>();
            cudaMemcpyAsync(pinned + i, i ? pinned : &pageable, sizeof(int), kind, stream);
            EXPECT(pinned[i] == 7);
        }
    }
    int *d = zeros<int>(1);
    EXPECT(cudaMemcpy2D(d, 0, &pageable, 0, sizeof *d, 1, cudaMemcpyHostToDevice) == cudaSuccess);
    EXPECT(download(d, 1)[0] == 7);
}
