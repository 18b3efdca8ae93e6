// A large copy within the device.
#include "../benchmark.cuh"

void benchmark()
{
    auto from = input<double>(1 << 24, 0, 1), to = output<double>(from.size());
    while (timing_per(1e-9 * to.buffer->bytes))
        backend->copy(to.buffer, from.buffer);
    expect(to, [&](int i) { return from[i]; });
}
