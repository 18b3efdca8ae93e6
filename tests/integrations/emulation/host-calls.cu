#include <cstdio>
#include <cstdlib>
#include <vector>

struct Point {
    float x, y;
    double weight;
};

// These are in host.cpp.
extern int calls;
Point doubled(Point point);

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
        *result = doubled(Point{1, 2, atof("1.5")});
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
