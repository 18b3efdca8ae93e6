// Error codes for bad frees, copies and allocations; none of them is sticky.
// not for: i686
// Its recording needs a 64-bit size_t.
#include "../common.cuh"

int main()
{
    char *d = zeros<char>(1024), host[2048] = {};
    void *p = host;
    TRY(cudaFree(nullptr));
    TRY(cudaFree(host));
    TRY(cudaFree(d + 16));
    TRY(cudaFreeHost(d));
    TRY(cudaMalloc(&p, 0));
    printf("null: %d\n", p == nullptr);
    TRY(cudaMalloc(&p, 1ull << 50));
    TRY(cudaMemcpy(d, host, 2048, cudaMemcpyHostToDevice));
    TRY(cudaMemcpy(nullptr, host, 4, cudaMemcpyHostToDevice));
    TRY(cudaMemcpy(nullptr, nullptr, 0, cudaMemcpyHostToDevice));
    TRY(cudaMemcpy(d, host, 4, (cudaMemcpyKind)9));
    TRY(cudaMemset(d + 1000, 0, 100));
    TRY(cudaMemset(host, 0, 4));
    TRY(cudaSetDevice(999));
    TRY(cudaFree(d));
    TRY(cudaFree(d));
    TRY(cudaDeviceSynchronize());
    TRY(cudaGetLastError());
    TRY(cudaGetLastError());
}
