// nvcc's __nv_atomic builtins, and the cooperative groups' operations that end in an atomic.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda/atomic>
#include <stdio.h>

namespace cg = cooperative_groups;

__device__ int words[8];
__device__ float real;

__global__ void update()
{
    __nv_atomic_fetch_add(&words[0], 3, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
    __nv_atomic_max(words + 1, (int)threadIdx.x, __NV_ATOMIC_RELAXED);
    __nv_atomic_fetch_xor(words + 2, (int)(threadIdx.x * threadIdx.x), __NV_ATOMIC_ACQ_REL);
    __nv_atomic_add(&real, 1.5f, __NV_ATOMIC_RELAXED);
}

__global__ void exchange()
{
    int expected = 0, desired = 5, found;
    int first =
        __nv_atomic_compare_exchange(words + 3, &expected, &desired, false, __NV_ATOMIC_SEQ_CST, __NV_ATOMIC_RELAXED);
    int second =
        __nv_atomic_compare_exchange_n(words + 3, &expected, 6, false, __NV_ATOMIC_SEQ_CST, __NV_ATOMIC_RELAXED);
    __nv_atomic_store_n(words + 4, 4, __NV_ATOMIC_RELEASE);
    __nv_atomic_store(words + 5, &desired, __NV_ATOMIC_RELEASE);
    __nv_atomic_thread_fence(__NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_BLOCK);
    __nv_atomic_exchange(words + 4, &desired, &found, __NV_ATOMIC_ACQ_REL);
    printf("%d %d %d %d %d\n", first, second, expected, found,
           __nv_atomic_exchange_n(words + 5, 1, __NV_ATOMIC_ACQ_REL));
    __nv_atomic_load(words + 1, &found, __NV_ATOMIC_ACQUIRE);
    printf("%d %d %d %g\n", __nv_atomic_load_n(&words[0], __NV_ATOMIC_ACQUIRE), found, words[2], real);
}

template <unsigned Size> __global__ void groups()
{
    typedef cuda::atomic_ref<int, cuda::thread_scope_block> Atomic;
    __shared__ int cells[7];
    int rank = threadIdx.x;
    if (rank < 7)
        cells[rank] = 10;
    auto tile = cg::tiled_partition<Size>(cg::this_thread_block());
    __syncthreads();
    cg::reduce_update_async(tile, Atomic(cells[0]), rank, cg::plus<int>());
    cg::reduce_update_async(tile, Atomic(cells[1]), rank, cg::greater<int>());
    cg::reduce_store_async(tile, Atomic(cells[2]), rank, cg::plus<int>());
    cg::reduce_store_async(tile, cells + 3, rank, cg::bit_or<int>());
    int before = cg::exclusive_scan_update(tile, Atomic(cells[4]), rank + 1);
    int through = cg::inclusive_scan_update(tile, Atomic(cells[5]), rank + 1);
    int most = cg::inclusive_scan_update(tile, Atomic(cells[6]), rank, cg::greater<int>());
    __syncthreads();
    if (rank == 0 || rank == Size - 1)
        printf("%d: %d %d %d, %d\n", rank, before, through, most,
               cells[0] + 3 * cells[1] + 5 * cells[2] + 7 * cells[3] + 11 * cells[4] + 13 * cells[5] + 17 * cells[6]);
}

int main()
{
    update<<<3, 50>>>();
    exchange<<<1, 1>>>();
    groups<16><<<1, 16>>>();
    groups<32><<<1, 32>>>();
    return cudaDeviceSynchronize();
}
