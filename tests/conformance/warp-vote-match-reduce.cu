// Ballot, any, all, uni, match and reduce over the full warp and over two disjoint masks at once.
#include "../common.cuh"

__global__ void k(unsigned *out, bool split)
{
    unsigned t = threadIdx.x, m = !split ? ~0u : t & 1 ? 0xaaaaaaaau : 0x55555555u;
    int same;
    unsigned *p = out + t;
    p[0] = __ballot_sync(m, t % 3);
    p[32] = !!__any_sync(m, t == 7) + 2 * !!__all_sync(m, t != 8) + 4 * !!__uni_sync(m, t & 1);
    p[64] = __match_any_sync(m, (unsigned long long)(t % 5) << 40);
    p[96] = __match_all_sync(m, t & 1, &same);
    p[96] += !!same;
    p[128] = __reduce_add_sync(m, t * t);
    p[160] = __reduce_min_sync(m, 9 - (int)t) ^ __reduce_max_sync(m, 9 - t);
    p[192] = __reduce_or_sync(m, t) + (__reduce_and_sync(m, t | 16) << 8) + (__reduce_xor_sync(m, t * 7) << 16);
}

int main()
{
    unsigned *out = zeros<unsigned>(224);
    const char *names[] = {"ballot", "votes", "match any", "match all", "add", "min max", "bitwise"};
    for (bool split : {false, true}) {
        k<<<1, 32>>>(out, split);
        for (int i = 0; i < 7; i++)
            show(names[i], out + 32 * i, 32);
    }
}
