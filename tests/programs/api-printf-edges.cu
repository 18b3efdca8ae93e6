// Unusual conversions, and which calls bring a kernel's output to stdout.
// not for: x86_64-w64 i686-w64
// Windows prints a null pointer as zeros.
#include "../common.cuh"

__global__ void formats(const char *null)
{
    printf("[%*d] [%.*f] [%-*.*f]\n", 5, 42, 2, 1.5, 8, 1, 2.25);
    printf("[%p] [%s]\n", null, null);
    printf("[%y] [%5%] trailing %\n"); // NOLINT(clang-diagnostic-format*)
    printf("%d %f %ld %d\n", 1, 2.0, 3l, 4);
}

__global__ void say(int n) { printf("kernel %d\n", n); }

int main()
{
    int *d = zeros<int>(1), host = 0;
    cudaEvent_t event;
    cudaEventCreate(&event);
    formats<<<1, 1>>>(nullptr);
    cudaDeviceSynchronize();
    say<<<1, 1>>>(1);
    cudaMemcpy(d, &host, 4, cudaMemcpyHostToDevice);
    puts("copied to the device");
    cudaDeviceSynchronize();
    say<<<1, 1>>>(2);
    cudaMemset(d, 0, 4);
    puts("set");
    cudaDeviceSynchronize();
    say<<<1, 1>>>(3);
    cudaEventRecord(event);
    cudaEventSynchronize(event);
    puts("waited for an event");
    cudaDeviceSynchronize();
    say<<<1, 1>>>(4);
    cudaFree(d);
    puts("freed");
    cudaDeviceSynchronize();
    say<<<1, 1>>>(5);
    cudaDeviceReset();
    puts("reset");
    say<<<1, 1>>>(6);
    puts("leaving");
}
