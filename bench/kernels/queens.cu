// Counts the ways to place queens, by backtracking with a stack of its own. Each thread fixes the first four rows.
#include "../benchmark.cuh"

__global__ void count_boards(int *counts, int size)
{
    int start = blockIdx.x * blockDim.x + threadIdx.x, count = 0;
    unsigned all = (1U << size) - 1, columns[16], left[16], right[16], choices[16];
    unsigned c = 0, l = 0, r = 0, clash = start >= size * size * size * size;
    for (int row = 0, digits = start; row < 4; row++, digits /= size) {
        unsigned bit = 1U << digits % size;
        clash |= bit & (c | l | r);
        c |= bit, l = (l | bit) << 1, r = (r | bit) >> 1;
    }
    columns[0] = c, left[0] = l, right[0] = r, choices[0] = all & ~(c | l | r);
    for (int depth = clash ? -1 : 0; depth >= 0;) {
        unsigned bit = choices[depth] & -choices[depth];
        choices[depth] ^= bit;
        c = columns[depth] | bit, l = (left[depth] | bit) << 1, r = (right[depth] | bit) >> 1;
        if (!bit) {
            depth--;
        } else if (c == all) {
            count++;
        } else {
            depth++;
            columns[depth] = c, left[depth] = l, right[depth] = r, choices[depth] = all & ~(c | l | r);
        }
    }
    counts[start] = count;
}

void benchmark()
{
    const int size = 12, blocks = blocks_for(size * size * size * size, 128);
    auto counts = output<int>(blocks * 128);
    while (timing())
        LAUNCH(count_boards, blocks, 128, 0, counts, size);
    const int *found = fetch(counts);
    double total = sum_of(blocks * 128, [&](int i) { return found[i]; });
    expect(&total, 1, [](int) { return 14200; });
}
