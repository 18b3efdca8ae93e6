// The pull of every body on every other, with float4 positions staged in shared memory.
#include "../benchmark.cuh"

constexpr int BLOCK = 128;
constexpr float SOFTENING = 0.01f;

__global__ void accelerate(float4 *accelerations, const float4 *bodies, int n)
{
    __shared__ float4 tile[BLOCK];
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    float4 me = bodies[i];
    float ax = 0, ay = 0, az = 0;
    for (int start = 0; start < n; start += BLOCK) {
        tile[threadIdx.x] = bodies[start + threadIdx.x];
        __syncthreads();
        for (int j = 0; j < BLOCK; j++) {
            float4 other = tile[j];
            float dx = other.x - me.x, dy = other.y - me.y, dz = other.z - me.z;
            float inverse = rsqrtf(dx * dx + dy * dy + dz * dz + SOFTENING);
            float pull = other.w * inverse * inverse * inverse;
            ax += dx * pull;
            ay += dy * pull;
            az += dz * pull;
        }
        __syncthreads();
    }
    accelerations[i] = make_float4(ax, ay, az, 0.0f);
}

void benchmark()
{
    const int n = 4096;
    auto bodies = input<float>(4 * n, 0, 10), accelerations = output<float>(4 * n);
    while (timing())
        LAUNCH(accelerate, n / BLOCK, BLOCK, 0, accelerations, bodies, n);
    auto pull = [&](int i, int j, int axis) {
        auto gap = [&](int k) { return (double)bodies[4 * j + k] - bodies[4 * i + k]; };
        double squared = sum_of(3, [&](int k) { return gap(k) * gap(k); }) + SOFTENING;
        return bodies[4 * j + 3] * gap(axis) / (squared * sqrt(squared));
    };
    auto reference = [&](int i) { return i % 4 == 3 ? 0 : sum_of(n, [&](int j) { return pull(i / 4, j, i % 4); }); };
    expect(accelerations, reference, 2e-3);
}
