// flags: -deviceemu
#include "host.h"

#include <algorithm>
#include <cstdio>
#include <vector>

static int threads;
static std::vector<unsigned> order;

static int next_ticket()
{
    static int ticket = 100;
    return ticket++;
}

// None of this is safe unless threads run one at a time.
__global__ void use_host(int *tickets)
{
    order.push_back(blockIdx.x * blockDim.x + threadIdx.x);
    threads++;
    count_call();
    *tickets = next_ticket();
    if (blockIdx.x == 0 && threadIdx.x < 2)
        fprintf(stdout, "thread %u sees __DEVICE_EMULATION__ as %d\n", threadIdx.x, __DEVICE_EMULATION__);
}

int main()
{
    int last_ticket = next_ticket();
    use_host<<<2000, 50>>>(&last_ticket);
    cudaDeviceSynchronize();
    printf("%d threads, %d calls, %zu entries\n", threads, calls, order.size());
    printf("tickets %d and %d, in order: %d\n", last_ticket, next_ticket(), std::is_sorted(order.begin(), order.end()));
}
