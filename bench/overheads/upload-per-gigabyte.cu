// A large copy from the host to the device.
#include "../benchmark.cuh"

void benchmark()
{
    auto data = input<double>(1 << 24, 0, 1);
    while (timing_per(1e-9 * data.buffer->bytes))
        backend->upload(data.buffer);
    expect(data, [&](int i) { return data[i]; });
}
