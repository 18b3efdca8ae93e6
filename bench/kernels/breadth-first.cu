// One level of a breadth-first search, in which a tenth of the vertices mark their neighbours.
#include "../benchmark.cuh"

__global__ void expand(int *reached, const int *levels, const int *starts, const int *edges, int level, int n)
{
    int vertex = blockIdx.x * blockDim.x + threadIdx.x;
    if (vertex < n && levels[vertex] == level)
        for (int k = starts[vertex]; k < starts[vertex + 1]; k++)
            if (levels[edges[k]] > level)
                reached[edges[k]] = 1;
}

void benchmark()
{
    const int n = 500000, level = 3;
    auto starts = zeros<int>(n + 1), levels = input<int>(n, 0, 10), reached = zeros<int>(n), wanted = zeros<int>(n);
    for (int vertex = 0; vertex < n; vertex++)
        starts[vertex + 1] = starts[vertex] + (int)random_between(1, 16);
    auto edges = input<int>(starts[n], 0, n);
    while (timing())
        LAUNCH(expand, blocks_for(n, 256), 256, 0, reached, levels, starts, edges, level, n);
    for (int vertex = 0; vertex < n; vertex++)
        for (int k = starts[vertex]; k < starts[vertex + 1]; k++)
            wanted[edges[k]] |= levels[vertex] == level && levels[edges[k]] > level;
    expect(reached, [&](int i) { return wanted[i]; });
}
