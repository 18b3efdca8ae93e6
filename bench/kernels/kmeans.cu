// The squared distance from each point, whose features lie side by side, to its nearest centre.
#include "../benchmark.cuh"

__global__ void assign(float *nearest, const float *points, const float *centres, int n, int clusters, int features)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n)
        return;
    float least = INFINITY;
    for (int cluster = 0; cluster < clusters; cluster++) {
        float distance = 0;
        for (int f = 0; f < features; f++) {
            float gap = points[i * features + f] - centres[cluster * features + f];
            distance += gap * gap;
        }
        least = fminf(least, distance);
    }
    nearest[i] = least;
}

void benchmark()
{
    const int n = 100000, clusters = 20, features = 12;
    auto points = input<float>(n * features, 0, 1), centres = input<float>(clusters * features, 0, 1);
    auto nearest = output<float>(n);
    while (timing())
        LAUNCH(assign, blocks_for(n, 256), 256, 0, nearest, points, centres, n, clusters, features);
    auto reference = [&](int i) {
        double least = INFINITY;
        for (int cluster = 0; cluster < clusters; cluster++) {
            auto gap = [&](int f) { return points[i * features + f] - centres[cluster * features + f]; };
            least = fmin(least, sum_of(features, [&](int f) { return gap(f) * gap(f); }));
        }
        return least;
    };
    expect(nearest, reference, 1e-5);
}
