// PTX's loads, stores, atomics, asynchronous copies and barriers.
// flags: -arch=sm_90
// vectorised: loads_and_stores atomics async_copies
#include "../common.cuh"

__device__ unsigned shared_address(const void *pointer) { return (unsigned)__cvta_generic_to_shared(pointer); }

// NOLINTNEXTLINE(readability-non-const-parameter): the PTX writes to it
__global__ void loads_and_stores(unsigned *out, const unsigned *in)
{
    __shared__ __align__(16) unsigned tile[256];
    unsigned t = threadIdx.x, a, b, c, d, e, own;
    asm("ld.global.nc.L1::no_allocate.L2::128B.v4.u32 {%0, %1, %2, %3}, [%4];"
        : "=r"(a), "=r"(b), "=r"(c), "=r"(d)
        : "l"(in + 4 * t));
    asm("{ .reg .u64 s; cvta.to.shared.u64 s, %1; cvt.u32.u64 %0, s; }" : "=r"(own) : "l"(tile + 4 * t));
    asm volatile("st.shared.v4.u32 [%0], {%4, %3, %2, %1}; st.shared.u8 [%0+5], %1;" ::"r"(own), "r"(a), "r"(b), "r"(c),
                 "r"(d)
                 : "memory");
    asm volatile("prefetch.global.L2 [%0]; membar.cta; fence.acq_rel.gpu; bar.sync 0;" ::"l"(in) : "memory");
    asm volatile("ld.volatile.shared.s8 %0, [%1+-3];" : "=r"(a) : "r"(shared_address(tile + 256 - 4 * t)) : "memory");
    asm volatile("ld.relaxed.cta.v2.u32 {%0, %1}, [%2];" : "=r"(b), "=r"(c) : "l"(tile + 2 * t) : "memory");
    asm volatile("ld.acquire.gpu.global.u16 %0, [%1+2];" : "=r"(d) : "l"(in + t) : "memory");
    asm("{ .reg .pred p, q; isspacep.shared p, %1; isspacep.global q, %1; selp.u32 %0, 1, 0, p; @q mov.u32 %0, 2; }"
        : "=r"(e)
        : "l"(t % 2 ? tile : in));
    asm volatile("st.relaxed.gpu.v4.u32 [%0], {%1, %2, %3, %4};" ::"l"(out + 4 * t), "r"(a), "r"(b), "r"(c), "r"(d)
                 : "memory");
    asm volatile("ld.volatile.v4.u32 {%0, %1, %2, %3}, [%4];"
                 : "=r"(d), "=r"(c), "=r"(b), "=r"(a)
                 : "l"(out + 4 * t)
                 : "memory");
    asm volatile("st.global.cs.u32 [%0+1024], %1;" ::"l"(out + t), "r"(a + 3 * b + 5 * c + 7 * d + e) : "memory");
}

// NOLINTNEXTLINE(readability-non-const-parameter): the PTX writes to it
__global__ void atomics(unsigned *out, const unsigned *in)
{
    __shared__ unsigned count;
    unsigned t = threadIdx.x, x = in[t], old;
    count = 0;
    __syncthreads();
    asm volatile("red.global.add.u32 [%0], %1; red.min.s32 [%0+4], %1; red.relaxed.gpu.max.u32 [%0+8], %1;"
                 "red.xor.b32 [%0+12], %1; red.inc.u32 [%0+16], 9; red.dec.u32 [%0+20], 9; red.add.f32 [%0+24], 0.5;"
                 "red.add.noftz.f16x2 [%0+28], %2; red.release.sys.add.u64 [%0+32], -3; red.add.f64 [%0+40], 0.25;"
                 "red.add.noftz.bf16 [%0+50], %3;" ::"l"(out),
                 "r"(x), "r"(0x3c004000), "h"((short)0x3f80)
                 : "memory");
    asm volatile("atom.shared.add.u32 %0, [%1], 1;" : "=r"(old) : "r"(shared_address(&count)) : "memory");
    asm volatile("atom.exch.acq_rel.gpu.b32 %0, [%1], 5;" : "=r"(old) : "l"(out + 64 + old) : "memory");
    asm volatile("atom.cas.acquire.cta.b32 %0, [%1], %2, 9;"
                 : "=r"(old)
                 : "l"(out + 128 + t), "r"(old + t % 2)
                 : "memory");
}

// NOLINTNEXTLINE(readability-non-const-parameter): the PTX writes to it
__global__ void vector_atomics(unsigned *out, const unsigned *in)
{
    unsigned t = threadIdx.x, pair = (in[t] & 0x83ff83ff) | 0x3c003c00, a, b;
    asm volatile(
        "red.global.add.v4.f32 [%0], {%1, %2, %2, %1}; red.global.add.noftz.v2.f16x2 [%0+16], {%3, %3};"
        "red.global.max.noftz.v2.bf16x2 [%0+24], {%4, %3}; red.global.min.noftz.v2.f16 [%0+32], {%5, %6};" ::"l"(out),
        "f"((float)t), "f"(0.5F), "r"(0x3c004000), "r"(pair), "h"((short)pair), "h"((short)(pair >> 16))
        : "memory");
    for (int round = 0; round < 2; round++)
        asm volatile("atom.global.add.v2.f32 {%0, %1}, [%2], {%3, %4};"
                     : "=r"(a), "=r"(b)
                     : "l"(out + 64 + 2 * t), "f"((float)t), "f"(3.0F)
                     : "memory");
    out[256 + t] = a + 3 * b;
}

// NOLINTNEXTLINE(readability-non-const-parameter): the PTX writes to it
__global__ void cluster_of_one(unsigned *out, const unsigned *in)
{
    __shared__ __align__(16) unsigned tile[256];
    unsigned t = threadIdx.x, rank;
    asm volatile(
        "{ .reg .b128 v; cp.async.bulk.prefetch.L2.global [%1], 16; ld.global.b128 v, [%1]; st.shared.b128 [%0], v;"
        "fence.release.sync_restrict::shared::cta.cluster; barrier.cluster.arrive; barrier.cluster.wait; }" ::"r"(
            shared_address(tile + 4 * t)),
        "l"(in + 4 * t)
        : "memory");
    asm volatile("{ .reg .b128 v; .reg .b32 a; mapa.shared::cluster.u32 a, %1, 0; getctarank.shared::cluster.u32 %0, a;"
                 "ld.shared::cluster.b128 v, [a]; st.relaxed.gpu.global.b128 [%2], v; }"
                 : "=r"(rank)
                 : "r"(shared_address(tile + 252 - 4 * t)), "l"(out + 4 * t)
                 : "memory");
    asm volatile("{ .reg .b32 a, b; .reg .pred p; mov.u32 a, %%smid; mov.u32 b, %%nsmid; setp.lt.u32 p, a, b;"
                 "@p add.u32 %0, %0, 1; }"
                 : "+r"(rank));
    out[256 + t] = rank;
}

__global__ void async_copies(unsigned *out, const unsigned *in)
{
    __shared__ __align__(16) unsigned tile[512];
    unsigned t = threadIdx.x, own = shared_address(tile + 8 * t);
    asm volatile("cp.async.cg.shared.global.L2::128B [%0], [%1], 16, %2;" ::"r"(own), "l"(in + 4 * t), "r"(t % 17));
    asm volatile("cp.async.ca.shared.global [%0+16], [%1], %2;" ::"r"(own), "l"(in + 2 * t), "n"(8));
    asm volatile("{ .reg .pred p; setp.gt.u32 p, %2, 9; cp.async.ca.shared.global [%0+24], [%1], 8, p; }" ::"r"(own),
                 "l"(in), "r"(t));
    asm volatile("cp.async.commit_group; cp.async.wait_group %0;" ::"n"(0) : "memory");
    __syncthreads();
    for (unsigned i = t; i < 512; i += 64)
        out[i] = tile[i];
}

__device__ void wait_for_phase(unsigned barrier, unsigned parity)
{
    asm volatile(
        "{ .reg .pred done; WAIT: mbarrier.try_wait.parity.shared::cta.b64 done, [%0], %1; @!done bra WAIT; }" ::"r"(
            barrier),
        "r"(parity)
        : "memory");
}

__global__ void mbarriers(unsigned *out, const unsigned *in)
{
    __shared__ __align__(16) unsigned tile[64];
    __shared__ unsigned long long object;
    unsigned t = threadIdx.x, barrier = shared_address(&object), sum = 0;
    if (t == 0)
        asm volatile("mbarrier.init.shared.b64 [%0], 64; fence.proxy.async;" ::"r"(barrier) : "memory");
    __syncthreads();
    for (unsigned round = 0; round < 3; round++) {
        if (t == 63)
            asm volatile(
                "mbarrier.arrive.expect_tx.shared.b64 _, [%0], 256;"
                "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%1], [%2], 256, [%0];" ::"r"(
                    barrier),
                "r"(shared_address(tile)), "l"(in + 64 * round)
                : "memory");
        else
            asm volatile("mbarrier.arrive.shared.b64 _, [%0];" ::"r"(barrier) : "memory");
        wait_for_phase(barrier, 0);
        sum = sum * 3 + tile[63 - t];
        asm volatile("{ .reg .b64 state; .reg .pred done; mbarrier.arrive.shared.b64 state, [%0];"
                     "WAIT: mbarrier.test_wait.shared.b64 done, [%0], state; @!done bra WAIT; }" ::"r"(barrier)
                     : "memory");
    }
    out[t] = sum;
}

// The second warp produces, and the first consumes.
__global__ void counted_barriers(unsigned *out, const unsigned *in)
{
    __shared__ unsigned tile[32];
    unsigned lane = threadIdx.x % 32;
    for (unsigned round = 0; round < 4; round++) {
        if (threadIdx.x >= 32) {
            tile[lane] = in[32 * round + lane];
            asm volatile("bar.arrive 1, 64; bar.sync 2, 64;" ::: "memory");
        } else {
            asm volatile("bar.sync 1, 64;" ::: "memory");
            out[32 * round + lane] = tile[31 - lane];
            asm volatile("barrier.sync 3, 32; bar.arrive 2, 64;" ::: "memory");
        }
    }
}

void run(const char *name, void (*kernel)(unsigned *, const unsigned *))
{
    unsigned *out = zeros<unsigned>(512);
    kernel<<<1, 64>>>(out, noise<unsigned>(512, ~0U));
    show(name, out, 512);
}

#define RUN(kernel) run(#kernel, kernel)

int main()
{
    RUN(loads_and_stores);
    RUN(atomics);
    RUN(vector_atomics);
    RUN(cluster_of_one);
    RUN(async_copies);
    RUN(mbarriers);
    RUN(counted_barriers);
}
