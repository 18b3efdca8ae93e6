// Floyd and Warshall's algorithm: many short launches with a conditional store.
#include "../benchmark.cuh"

__global__ void relax(int *distance, int via, int n)
{
    int to = blockIdx.x * blockDim.x + threadIdx.x;
    int from = blockIdx.y * blockDim.y + threadIdx.y;
    int detour = distance[from * n + via] + distance[via * n + to];
    if (detour < distance[from * n + to])
        distance[from * n + to] = detour;
}

void benchmark()
{
    const int n = 256;
    auto distance = updated(input<int>(n * n, 1, 1000));
    while (timing())
        for (int via = 0; via < n; via++)
            LAUNCH(relax, dim3(n / 16, n / 16), dim3(16, 16), 0, distance, via, n);
    for (int via = 0; via < n; via++) {
        for (int i = 0; i < n * n; i++) {
            int detour = distance[i / n * n + via] + distance[via * n + i % n];
            distance[i] = detour < distance[i] ? detour : distance[i];
        }
    }
    expect(distance, [&](int i) { return distance[i]; });
}
