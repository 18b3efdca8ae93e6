// Device-wide algorithms over many blocks. Sums of 64 bits pass between blocks as 16-byte loads and stores.
// flags: --extended-lambda -DTHRUST_FORCE_32_BIT_OFFSET_TYPE
#include <cub/device/device_histogram.cuh>
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>

#include "../common.cuh"

template <class T> void show(const char *name, const thrust::device_vector<T> &values)
{
    show(name, values.data().get(), values.size());
}

// NOLINTNEXTLINE(bugprone-exception-escape): an uncaught exception fails the test, as it should
int main()
{
    const int count = 200000;
    thrust::device_ptr<unsigned> input(noise<unsigned>(count, 1000));
    thrust::device_vector<unsigned> keys(input, input + count);
    thrust::device_vector<long long> sums(keys);

    thrust::inclusive_scan(sums.begin(), sums.end(), sums.begin());
    show("scan", sums);

    thrust::stable_sort_by_key(keys.begin(), keys.end(), sums.begin());
    show("radix sort", sums);

    thrust::device_vector<unsigned> distinct(1000);
    thrust::device_vector<long long> totals(1000);
    thrust::reduce_by_key(keys.begin(), keys.end(), sums.begin(), distinct.begin(), totals.begin());
    show("reduce by key", totals);

    keys.erase(thrust::copy_if(input, input + count, keys.begin(), [] __device__(unsigned x) { return x % 3 == 0; }),
               keys.end());
    show("copy if", keys);

    thrust::stable_sort(keys.begin(), keys.end(), [] __device__(unsigned a, unsigned b) { return a % 10 < b % 10; });
    show("merge sort", keys);

    int *bins = zeros<int>(10);
    size_t bytes = 0;
    cub::DeviceHistogram::HistogramEven(nullptr, bytes, input.get(), bins, 11, 0U, 1000U, count);
    cub::DeviceHistogram::HistogramEven(zeros<char>(bytes), bytes, input.get(), bins, 11, 0U, 1000U, count);
    show("histogram", bins, 10);
}
