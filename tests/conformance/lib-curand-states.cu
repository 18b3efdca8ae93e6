// vectorised: all
// cuRAND device API: every state's integers after long skips, and each distribution on it.
#include "../common.cuh"

#include <curand_kernel.h>

enum { THREADS = 96, DRAWS = 8 };
typedef unsigned long long Long;

__device__ Long spread(unsigned x) { return ((Long)scramble(x) << 32 | scramble(~x)) >> x % 64; }

// Uniform numbers are exact, so their bits count as integers.
template <class State> __device__ void draw(State *state, Long *integers, double *reals)
{
    integers += threadIdx.x * DRAWS;
    integers[0] = curand(state);
    integers[1] = __float_as_uint(curand_uniform(state));
    integers[2] = __double_as_longlong(curand_uniform_double(state));
    skipahead(spread(threadIdx.x + 500), state);
    integers[3] = curand(state);
    reals += threadIdx.x * DRAWS;
#pragma unroll 1
    for (int i = 0; i < 3; i++) {
        reals[i] = curand_normal(state);
        reals[i + 3] = curand_normal_double(state);
    }
    reals[6] = curand_log_normal(state, 0.25f, 0.5f);
    reals[7] = curand_log_normal_double(state, 0.25, 0.5);
#pragma unroll 1
    for (int i = 0; i < 3; i++)
        integers[4 + i] = curand_poisson(state, i == 0 ? 3.5 : i == 1 ? 60 : 9000);
    integers[7] = curand(state);
}

template <class State> __global__ void pseudorandom(Long *integers, double *reals)
{
    State state;
    unsigned t = threadIdx.x;
    // NVIDIA's table for MRG32k3a ends at 2^51 subsequences.
    curand_init(t % 4 ? spread(t + 100) : 0, spread(t) % (1ULL << 51), t % 3 ? spread(t + 200) : t, &state);
    skipahead_sequence(t % 2 ? spread(t + 300) : 0, &state);
    draw(&state, integers, reals);
}

// Any directions will do.
template <class Word> __device__ void invent(Word *directions)
{
    for (unsigned bit = 0; bit < 8 * sizeof(Word); bit++)
        directions[bit] = (Word)spread(64 * (bit + 64 * threadIdx.x));
}

__global__ void sobol32(Long *integers, double *reals)
{
    curandDirectionVectors32_t directions;
    curandStateSobol32_t state;
    invent(directions);
    curand_init(directions, threadIdx.x * 1000 + 1, &state);
    draw(&state, integers, reals);
}

__global__ void scrambled_sobol64(Long *integers, double *reals)
{
    curandDirectionVectors64_t directions;
    curandStateScrambledSobol64_t state;
    invent(directions);
    curand_init(directions, spread(64 * threadIdx.x), spread(threadIdx.x), &state);
    draw(&state, integers, reals);
}

__global__ void philox_by_fours(Long *integers, double *reals)
{
    curandStatePhilox4_32_10_t state;
    curand_init(7, ~0ULL - threadIdx.x, ~0ULL - threadIdx.x, &state);
    uint4 bits = curand4(&state), counts = curand_poisson4(&state, 7);
    float4 uniform = curand_uniform4(&state), normal = curand_normal4(&state),
           log = curand_log_normal4(&state, 0, 0.5f);
    double2 wide = curand_uniform2_double(&state), pair = curand_normal2_double(&state);
    float2 narrow_pair = curand_log_normal2(&state, 0, 0.5f);
    Long found[DRAWS] = {bits.x,
                         bits.y,
                         bits.z,
                         bits.w,
                         counts.x,
                         counts.w,
                         __float_as_uint(uniform.z),
                         (Long)__double_as_longlong(wide.y)};
    double drawn[DRAWS] = {normal.x, normal.y, normal.z, normal.w, log.w, pair.x, pair.y, narrow_pair.y};
    for (int i = 0; i < DRAWS; i++) {
        integers[threadIdx.x * DRAWS + i] = found[i];
        reals[threadIdx.x * DRAWS + i] = drawn[i];
    }
}

int main()
{
    Long *integers = zeros<Long>(THREADS * DRAWS);
    double *reals = zeros<double>(THREADS * DRAWS);
    auto report = [&](const char *name) {
        show(name, integers, THREADS * DRAWS);
        std::vector<double> all(THREADS * DRAWS);
        cudaMemcpy(all.data(), reals, all.size() * sizeof(double), cudaMemcpyDeviceToHost);
        for (int draw = 0; draw < DRAWS; draw++) {
            double sum = 0;
            for (int thread = 0; thread < THREADS; thread++)
                sum += all[thread * DRAWS + draw];
            printf(" %.2f", sum);
        }
        puts("");
    };
    pseudorandom<curandState><<<1, THREADS>>>(integers, reals);
    report("xorwow");
    pseudorandom<curandStateMRG32k3a><<<1, THREADS>>>(integers, reals);
    report("mrg32k3a");
    pseudorandom<curandStatePhilox4_32_10_t><<<1, THREADS>>>(integers, reals);
    report("philox");
    philox_by_fours<<<1, THREADS>>>(integers, reals);
    report("philox by fours");
    sobol32<<<1, THREADS>>>(integers, reals);
    report("sobol32");
    scrambled_sobol64<<<1, THREADS>>>(integers, reals);
    report("scrambled sobol64");
    printf("sizes %zu %zu %zu %zu %zu\n", sizeof(curandState), sizeof(curandStateMRG32k3a),
           sizeof(curandStatePhilox4_32_10_t), sizeof(curandStateSobol32), sizeof(curandStateSobol64));
}
