// Coalesced groups, partitions and tiles of every size have a GPU's ranks, votes, shuffles, reductions and scans.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda_pipeline.h>

#include "tabulate.cuh"

namespace cg = cooperative_groups;

// clang-format off
#define IN_A_WARP(X) \
    X(group.size()) X(group.thread_rank()) X(group.meta_group_rank()) X(group.meta_group_size()) \
    X(group.shfl(value, 0)) X(group.shfl_up(value, 2)) X(group.shfl_down(0.5 * value, 3)) X(group.ballot(value % 3)) \
    X(group.any(value % 16 == 0)) X(group.all(value % 16)) X(group.match_any(value % 4)) \
    X(cg::reduce(group, value, cg::less<int>())) X(cg::reduce(group, 0.25f * value, cg::plus<float>())) \
    X(cg::inclusive_scan(group, value, cg::bit_xor<int>())) X(cg::exclusive_scan(group, value)) \
    X(cg::invoke_one_broadcast(group, seven))
// clang-format on
// clang-format off
#define ACROSS_WARPS(X) \
    X(tile.thread_rank()) X(tile.meta_group_rank()) X(tile.meta_group_size()) X(tile.shfl(value, 37)) \
    X(tile.any(value == 5)) X(tile.all(value != 5)) X(cg::reduce(tile, value, cg::plus<int>())) \
    X(cg::reduce(tile, 1.0 * value, cg::greater<double>())) X(cg::inclusive_scan(tile, value)) \
    X(cg::exclusive_scan(tile, value)) X(sum_through_memory(warp(), value)) X(sum_through_memory(block, value)) \
    X(sum_through_memory(cg::tiled_partition(block, 16), value)) X(cg::this_grid().thread_rank()) \
    X(cg::tiled_partition(block, 8).thread_rank())
// clang-format on

constexpr int THREADS = 256;

__device__ int own_value() { return mix(blockIdx.x * THREADS + threadIdx.x) % 500; }
__device__ int seven() { return 7; }

template <class Group> __device__ void exercise(const Group &group, Result *out)
{
    int value = own_value();
    IN_A_WARP(STORE)
}

__device__ cg::thread_block_tile<32> warp() { return cg::tiled_partition<32>(cg::this_thread_block()); }

__global__ void nested_tiles(Result *out) { exercise(cg::tiled_partition<8>(warp()), out); }
__global__ void labeled(Result *out) { exercise(cg::labeled_partition(warp(), own_value() % 3), out); }
__global__ void binary(Result *out) { exercise(cg::binary_partition(warp(), own_value() % 5 == 0), out); }

__global__ void coalesced(Result *out)
{
    if (own_value() % 3)
        exercise(cg::coalesced_threads(), out);
}

__global__ void tiles_of_coalesced(Result *out)
{
    exercise(cg::tiled_partition(cg::binary_partition(warp(), threadIdx.x % 2), 4), out);
}

__device__ int sum_through_memory(cg::thread_group group, int value)
{
    __shared__ int all[THREADS];
    int rank = group.thread_rank(), *own = all + threadIdx.x - rank;
    __syncthreads();
    for (int step = group.size() / 2; step > 0; step /= 2) {
        own[rank] = value;
        group.sync();
        value += own[rank ^ step];
        group.sync();
    }
    return value;
}

template <int Size> __global__ void several_warps(Result *out)
{
    cg::thread_block block = cg::this_thread_block();
    auto tile = cg::tiled_partition<Size>(block);
    int value = own_value();
    ACROSS_WARPS(STORE)
}

__device__ __align__(16) const char text[] = "a copy made by a group, and another made by a pipeline";

__global__ void copies(Result *out)
{
    __shared__ __align__(16) char copy[32];
    cg::thread_block block = cg::this_thread_block();
    cg::memcpy_async(block, copy, text + 1, 15);
    cg::memcpy_async(block, copy + 15, 1, text, 9);
    if (threadIdx.x == 3)
        __pipeline_memcpy_async(copy + 16, text + 32, 16, 5);
    __pipeline_commit();
    __pipeline_wait_prior(0);
    cg::wait(block);
    STORE(copy[threadIdx.x])
}

int main()
{
    for (auto kernel : {nested_tiles, labeled, binary, coalesced, tiles_of_coalesced})
        tabulate(kernel, 2, THREADS, {IN_A_WARP(NAME)});
    tabulate(several_warps<64>, 2, THREADS, {ACROSS_WARPS(NAME)});
    tabulate(several_warps<256>, 2, THREADS, {ACROSS_WARPS(NAME)});
    tabulate(copies, 1, 32, {"copies"});
}
