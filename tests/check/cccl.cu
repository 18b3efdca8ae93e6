// Thrust and CUB wait for other blocks, and compute with shared memory that they never wrote. That is no error, but
// giving them memory that the program never wrote is.
#include "cases.cuh"

#include <cub/block/block_scan.cuh>
#include <cub/device/device_scan.cuh>

__global__ void partial_tile(int *values, int count)
{
    using Scan = cub::BlockScan<int, 64>;
    __shared__ Scan::TempStorage storage;
    int value = values[threadIdx.x]; // error: uninitialised
    Scan(storage).InclusiveSum(value, value);
    if (static_cast<int>(threadIdx.x) < count)
        values[threadIdx.x] = value;
}

int main() // NOLINT(bugprone-exception-escape): an exception fails the test
{
    const int count = 20000;
    Ints in(count), out(count, false), fresh(64, false);
    size_t bytes = 0;
    cub::DeviceScan::InclusiveSum(nullptr, bytes, in.data, out.data, count);
    Buffer<char> scratch(bytes, false);
    cub::DeviceScan::InclusiveSum(scratch.data, bytes, in.data, out.data, count);
    partial_tile<<<1, 64>>>(out, 10);
    partial_tile<<<1, 64>>>(fresh, 10);
    return done();
}
