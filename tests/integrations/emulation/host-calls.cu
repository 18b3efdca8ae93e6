// flags: -deviceemu
#include "host.h"

#include <cstdio>
#include <cstdlib>
#include <vector>

static int visits = 100;
static std::vector<int> seen;

static void visit(int rank)
{
    visits++;
    seen.push_back(rank);
}

__global__ void call_host(Point *result)
{
    visit(threadIdx.x);
    if (threadIdx.x == 0)
        *result = doubled(Point{1, 2, strtod("1.5", nullptr)});
    calls++;
    fprintf(stdout, "thread %d sees __DEVICE_EMULATION__ as %d\n", threadIdx.x, __DEVICE_EMULATION__);
}

int main()
{
    Point result;
    call_host<<<1, 3>>>(&result);
    cudaDeviceSynchronize();
    printf("%d visits, %zu seen, %d calls, point %g %g %g\n", visits, seen.size(), calls, result.x, result.y,
           result.weight);
}
