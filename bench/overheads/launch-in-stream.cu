// The time for each of many small launches that are queued without waiting.
#include "../benchmark.cuh"

__global__ void count(int *out) { out[threadIdx.x]++; }

void benchmark()
{
    const int launches = 100000;
    auto out = updated(zeros<int>(32));
    while (timing_per(launches))
        for (int i = 0; i < launches; i++)
            LAUNCH(count, 1, 32, 0, out);
    expect(out, [&](int) { return launches; });
}
