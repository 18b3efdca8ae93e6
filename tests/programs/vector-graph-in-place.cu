// A warp that sums over its edges into the array that it reads sees only old values, on every rival.
// vectorised: all
#include "../common.cuh"

constexpr int NODES = 32;

// The thread engine has no lockstep in global memory, so its sums are not checked.
__global__ void sweep(unsigned *values, const int *starts, const int *targets)
{
    unsigned sum = 1;
    for (int edge = starts[threadIdx.x]; edge < starts[threadIdx.x + 1]; edge++)
        sum += values[targets[edge]];
    values[threadIdx.x] = sum;
}

__global__ void relax(unsigned *distances, const int *starts, const int *targets)
{
    int node = threadIdx.x;
    for (int edge = starts[node]; edge < starts[node + 1]; edge++)
        distances[node] = min(distances[node], distances[targets[edge]] + 1);
}

int main()
{
    int *starts = managed<int>(NODES + 1), *targets = managed<int>(8 * NODES);
    unsigned *values = managed<unsigned>(NODES), *distances = managed<unsigned>(NODES), old[NODES];
    for (int node = 0; node < NODES; node++) {
        starts[node + 1] = starts[node] + 1 + (int)(scramble(node) % 7);
        for (int edge = starts[node]; edge < starts[node + 1]; edge++)
            targets[edge] = edge == starts[node] ? node / 2 : (int)(scramble(edge) % NODES);
        old[node] = values[node] = scramble(node);
        distances[node] = node ? 1000 : 0;
    }
    sweep<<<1, NODES>>>(values, starts, targets);
    for (int round = 0; round < NODES; round++)
        relax<<<1, NODES>>>(distances, starts, targets);
    EXPECT(cudaDeviceSynchronize() == cudaSuccess);
    const char *engine = getenv("WARPCC_ENGINE");
    for (int node = 0; node < NODES; node++) {
        unsigned sum = 1, nearest = 1000;
        for (int edge = starts[node]; edge < starts[node + 1]; edge++) {
            sum += old[targets[edge]];
            nearest = min(nearest, distances[targets[edge]]);
        }
        EXPECT(engine || values[node] == sum);
        EXPECT(distances[node] == (node ? nearest + 1 : 0));
    }
}
