// The time for each of many queued launches that are too short to be worth sharing among cores.
#include "../benchmark.cuh"

__global__ void count(int *out) { out[blockIdx.x * blockDim.x + threadIdx.x]++; }

void benchmark()
{
    const int launches = 10000;
    auto out = updated(zeros<int>(64 * 128));
    while (timing_per(launches))
        for (int i = 0; i < launches; i++)
            LAUNCH(count, 64, 128, 0, out);
    expect(out, [&](int) { return launches; });
}
