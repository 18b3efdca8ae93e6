// Each thread looks up a key in a sorted table: every load depends on the one before.
#include "../benchmark.cuh"

__global__ void search(int *places, const int *keys, const int *table, int size, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n)
        return;
    int key = keys[i], low = 0, high = size;
    while (low < high) {
        int middle = (low + high) / 2;
        if (table[middle] < key)
            low = middle + 1;
        else
            high = middle;
    }
    places[i] = low;
}

void benchmark()
{
    const int n = 500000, size = 100000;
    auto keys = input<int>(n, 0, 3 * size), table = zeros<int>(size), places = output<int>(n);
    for (int i = 0; i < size; i++)
        table[i] = 3 * i;
    while (timing())
        LAUNCH(search, blocks_for(n, 256), 256, 0, places, keys, table, size, n);
    expect(places, [&](int i) { return (keys[i] + 2) / 3; });
}
