// A large memset.
#include "../benchmark.cuh"

void benchmark()
{
    auto data = output<double>(1 << 24);
    while (timing_per(1e-9 * data.buffer->bytes))
        backend->clear(data.buffer);
    expect(data, [](int) { return 0; });
}
