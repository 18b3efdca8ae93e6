// The runtime works from static constructors and destructors, launches nest, and a reset starts afresh.
#include "../common.cuh"

#include <nvtx3/nvToolsExt.h>

__device__ int counter = 40, cleared[3];

__global__ void bump(int amount)
{
    atomicAdd(&counter, amount);
    cleared[1] = 1;
}

__global__ void report() { printf("counter %d, cleared %d\n", counter, cleared[1]); }

static int launch_inside()
{
    bump<<<1, 2>>>(1);
    return 10;
}

static struct Early {
    static void use_kernel_and_variable(int amount) noexcept
    {
        int before = 0, after = 0;
        cudaMemcpyFromSymbol(&before, counter, sizeof before);
        bump<<<1, 1>>>(amount);
        cudaMemcpyFromSymbol(&after, counter, sizeof after);
        bump<<<1, 1>>>(-amount);
        if (after != before + amount || cudaFree(zeros<int>(1)) != cudaSuccess)
            abort();
    }
    Early() noexcept
    {
        TRY(cudaFree(zeros<int>(1)));
        use_kernel_and_variable(1);
    }
    ~Early() { use_kernel_and_variable(2); }
} early;

int main()
{
    printf("NVTX depth %d\n", nvtxRangePush("launches"));
    bump<<<3, 1>>>(launch_inside());
    report<<<1, 1>>>();
    nvtxRangePop();
    int *old = zeros<int>(1);
    TRY(cudaDeviceReset());
    report<<<1, 1>>>();
    TRY(cudaDeviceSynchronize());
    TRY(cudaFree(old));
}
