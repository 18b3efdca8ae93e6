// The time to allocate, touch and free, over sizes from 256 bytes to 8 MB with sixteen alive at a time.
#ifndef BENCH_ALLOCATION_CUH
#define BENCH_ALLOCATION_CUH

#include "../benchmark.cuh"

template <class Allocate, class Free> void time_allocation(Allocate allocate, Free release)
{
    const int alive = 16, rounds = 64;
    void *blocks[alive];
    while (timing_per(alive * rounds)) {
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < alive; i++)
                if (allocate(&blocks[i], (size_t)256 << (i + round) % alive) || cudaMemsetAsync(blocks[i], 1, 64))
                    errx(1, "cannot allocate");
            for (void *block : blocks)
                if (release(block))
                    errx(1, "cannot free");
        }
    }
}

#endif
