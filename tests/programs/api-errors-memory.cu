// What a GPU answers to doubtful arguments of the memory calls.
#include "../common.cuh"

__device__ int table[4];

int main()
{
    char *d = zeros<char>(4096), *pinned, *managed, host[4096] = {}, *p;
    size_t pitch;
    unsigned flags;
    cudaMallocHost(&pinned, 4096);
    cudaMallocManaged(&managed, 4096);
    TRY(cudaMalloc((void **)nullptr, 4));
    TRY(cudaMallocHost(&p, 0));
    TRY(cudaMallocManaged(&p, 0));
    TRY(cudaMallocManaged(&p, 4, 0));
    TRY(cudaHostAlloc(&p, 4, 0x100));
    TRY(cudaFree(pinned));
    TRY(cudaFreeHost(managed));
    TRY(cudaFreeHost(nullptr));
    TRY(cudaMemcpy(host, host + 8, 4, cudaMemcpyHostToDevice));
    TRY(cudaMemcpy(host, host + 8, 4, cudaMemcpyDeviceToHost));
    TRY(cudaMemcpy(host, host + 8, 4, cudaMemcpyDeviceToDevice));
    TRY(cudaMemcpy(host, host + 8, 4, cudaMemcpyDefault));
    TRY(cudaMemcpy(host, d, 4, cudaMemcpyHostToDevice));
    TRY(cudaMemcpy(d, host, 4, cudaMemcpyDeviceToHost));
    TRY(cudaMemcpy(d, host, 4, cudaMemcpyDeviceToDevice));
    TRY(cudaMemcpy(host, d, 4, cudaMemcpyDeviceToDevice));
    TRY(cudaMemcpy(d, d + 8, 4, cudaMemcpyHostToDevice));
    TRY(cudaMemcpy(d, d + 8, 4, cudaMemcpyDeviceToHost));
    TRY(cudaMemcpy(d, host, 4, cudaMemcpyHostToHost));
    TRY(cudaMemcpy(pinned, host, 4, cudaMemcpyHostToDevice));
    TRY(cudaMemcpy(d, pinned + 4000, 200, cudaMemcpyHostToDevice));
    TRY(cudaMemcpy(d, nullptr, 4, cudaMemcpyHostToDevice));
    TRY(cudaMemcpy(d, host, 0, (cudaMemcpyKind)9));
    char *odd = zeros<char>(100);
    TRY(cudaMemcpy(odd, host, 101, cudaMemcpyHostToDevice));
    TRY(cudaMemset(odd, 0, 101));
    TRY(cudaMemset(pinned, 0, 4));
    TRY(cudaMemset(nullptr, 0, 0));
    TRY(cudaMemcpyToSymbol(table, host, 4, 0, cudaMemcpyDeviceToHost));
    TRY(cudaMemcpyFromSymbol(host, table, 4, 0, cudaMemcpyHostToDevice));
    TRY(cudaMemcpyToSymbol(table, d, 4));
    TRY(cudaMemcpyToSymbol(table, host, 0, 64));
    TRY(cudaMallocPitch(&p, &pitch, 513, 3));
    printf("pitch %zu\n", pitch);
    TRY(cudaMemset2D(p, 8, 0, 16, 2));
    TRY(cudaMemset2D(p, pitch, 0, 16, 4));
    TRY(cudaMemcpy2D(p, pitch, host, 16, 16, 4, cudaMemcpyHostToDevice));
    TRY(cudaMemcpy2D(p, 8, host, 8, 16, 1, cudaMemcpyHostToDevice));
    TRY(cudaHostGetDevicePointer(&p, host, 0));
    TRY(cudaHostGetFlags(&flags, host));
    TRY(cudaHostGetFlags(&flags, pinned));
    printf("flags %u\n", flags);
    TRY(cudaHostUnregister(host));
    TRY(cudaHostRegister(host, 64, 0));
    TRY(cudaHostRegister(host + 32, 64, 0));
    TRY(cudaHostRegister(pinned, 64, 0));
    TRY(cudaHostUnregister(host + 8));
    TRY(cudaFreeHost(host));
    TRY(cudaHostUnregister(host));
    cudaMemLocation device = {cudaMemLocationTypeDevice, 0};
    TRY(cudaMemPrefetchAsync(managed, 64, device, 0));
    TRY(cudaMemPrefetchAsync(d, 64, device, 0));
    TRY(cudaMemAdvise(managed, 64, cudaMemAdviseSetReadMostly, device));
    TRY(cudaMemAdvise(d, 64, cudaMemAdviseSetReadMostly, device));
    TRY(cudaStreamAttachMemAsync(0, d, 0, cudaMemAttachGlobal));
    TRY(cudaFreeAsync(host, 0));
    TRY(cudaFreeAsync(odd, 0));
    TRY(cudaMallocAsync(&p, 100, 0));
    TRY(cudaFree(p));
}
