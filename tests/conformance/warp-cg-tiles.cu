// Cooperative groups: tiles of several sizes, their ranks, votes, shuffles, reduce and scans.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#include "../common.cuh"

namespace cg = cooperative_groups;

template <int N> __global__ void k(int *out)
{
    cg::thread_block block = cg::this_thread_block();
    auto tile = cg::tiled_partition<N>(block);
    int t = block.thread_rank();
    out[t] =
        cg::reduce(tile, t, cg::plus<int>()) + 10000 * (int)cg::reduce(tile, t * 7 % 10 * 1.f, cg::greater<float>());
    out[64 + t] = cg::inclusive_scan(tile, t) * 1000 + cg::exclusive_scan(tile, 2);
    out[128 + t] = tile.ballot(t % 3 == 0) ^ (tile.shfl_down(t, 1) << 8) ^ (tile.meta_group_rank() << 16) ^
                   (tile.meta_group_size() << 24);
    block.sync();
}

template <int N> void run()
{
    int *out = zeros<int>(192);
    k<N><<<1, dim3(16, 4)>>>(out);
    printf("tile %d\n", N);
    show("reduce", out, 64);
    show("scan", out + 64, 64);
    show("misc", out + 128, 64);
}

int main()
{
    run<4>();
    run<16>();
    run<32>();
}
