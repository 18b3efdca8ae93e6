// One launch of the least possible work, and the wait for it.
#include "../benchmark.cuh"

__global__ void touch(int *out) { *out = 1; }

void benchmark()
{
    auto out = output<int>(1);
    while (timing())
        LAUNCH(touch, 1, 1, 0, out);
    expect(out, [](int) { return 1; });
}
