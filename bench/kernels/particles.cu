// Moves an array of structs in place, bouncing them off a floor, in blocks of a size known only at run time.
#include "../benchmark.cuh"

struct Particle {
    float x, y, z;
    float vx, vy, vz;
    float age;
};

__host__ __device__ Particle advanced(Particle p, float dt)
{
    p.vy -= 9.8f * dt;
    if (p.y < 0)
        p.vy = 0.8f * fabsf(p.vy);
    p.x += p.vx * dt;
    p.y += p.vy * dt;
    p.z += p.vz * dt;
    p.age += dt;
    return p;
}

__global__ void advance(Particle *particles, float dt, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        particles[i] = advanced(particles[i], dt);
}

void benchmark()
{
    const int n = 500000, fields = sizeof(Particle) / sizeof(float), block = at_run_time(192);
    auto particles = updated(input<float>(fields * n, -1, 5));
    while (timing())
        LAUNCH(advance, blocks_for(n, block), block, 0, particles, 0.01f, n);
    auto *reference = static_cast<Particle *>(particles.buffer->host);
    for (int i = 0; i < n; i++)
        reference[i] = advanced(reference[i], 0.01f);
    expect(particles, [&](int i) { return particles[i]; }, 1e-6);
}
