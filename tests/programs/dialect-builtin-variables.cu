// threadIdx and its kin are a uint3 or a dim3 like any other.
// vectorised: all
#include <algorithm>
#include <type_traits>

static_assert(std::is_same_v<decltype(threadIdx), const uint3>);
static_assert(std::is_same_v<decltype(blockIdx), const uint3>);
static_assert(std::is_same_v<decltype(blockDim), const dim3>);
static_assert(std::is_same_v<decltype(gridDim), const dim3>);

template <class Vector> __device__ unsigned digits(const Vector &v) { return v.x + 10 * v.y + 100 * v.z; }

__device__ const uint3 &this_thread() { return threadIdx; }

__device__ unsigned sum_of_places;

__global__ void add_places()
{
    auto thread = threadIdx;
    dim3 size = blockDim;
    const uint3 &block = blockIdx;
    auto [x, y, z] = this_thread();
    bool is_right = digits(thread) == threadIdx.x + 10 * threadIdx.y + 100 * threadIdx.z && digits(size) == 234 &&
                    digits(gridDim) == 123 && digits(block) == digits(dim3(blockIdx)) &&
                    digits(make_uint3(x, y, z)) == digits(threadIdx) &&
                    std::min(threadIdx.x, blockDim.z) == min(thread.x, 2U);
    atomicAdd(&sum_of_places, is_right ? digits(thread) + 1000 * digits(block) : 0);
}

int main()
{
    add_places<<<dim3(3, 2), dim3(4, 3, 2)>>>();
    unsigned sum = 0;
    cudaMemcpyFromSymbol(&sum, sum_of_places, sizeof sum);
    return sum != 6 * 1476 + 24 * 36000;
}
