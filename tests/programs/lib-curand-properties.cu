// flags: -lcurand
// vectorised: all
// The parts of cuRAND whose numbers are not a GPU's have the properties that define them.
#include <curand_kernel.h>

#include <algorithm>
#include <random>

#include "../common.cuh"

#if __has_include(<curand_mtgp32dc_p_11213.h>)
#include <curand_mtgp32_host.h>
#define HAS_MTGP32
#endif

enum { COUNT = 1 << 16 };
static unsigned *numbers, *others;

static curandGenerator_t seeded(curandRngType_t type, bool on_host = false)
{
    curandGenerator_t generator;
    EXPECT(!(on_host ? curandCreateGeneratorHost : curandCreateGenerator)(&generator, type));
    curandSetPseudoRandomGeneratorSeed(generator, 42);
    return generator;
}

// The greatest gap between the sample's distribution and Poisson's, against Kolmogorov's bound.
static bool is_poisson(double lambda)
{
    cudaDeviceSynchronize();
    std::sort(numbers, numbers + COUNT);
    double expected = 0, gap = 0;
    for (unsigned k = 0; k <= numbers[COUNT - 1]; k++) {
        expected += exp(k * log(lambda) - lambda - lgamma(k + 1.));
        double seen = (double)(std::upper_bound(numbers, numbers + COUNT, k) - numbers) / COUNT;
        gap = fmax(gap, fabs(seen - expected));
    }
    return gap * sqrt((double)COUNT) < 2;
}

__global__ void draw_poisson(unsigned *out, double lambda, curandDiscreteDistribution_t table)
{
    curandState state;
    unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
    curand_init(7, thread, 0, &state);
    out[thread] = table ? curand_discrete(&state, table) : curand_poisson(&state, lambda);
}

static void poisson()
{
    for (double lambda : {0.01, 5., 64., 1500., 3000.}) {
        curandDiscreteDistribution_t table;
        EXPECT(!curandCreatePoissonDistribution(lambda, &table));
        draw_poisson<<<COUNT / 256, 256>>>(numbers, lambda, nullptr);
        EXPECT(is_poisson(lambda));
        draw_poisson<<<COUNT / 256, 256>>>(numbers, lambda, table);
        EXPECT(is_poisson(lambda));
        EXPECT(!curandDestroyDistribution(table));
    }
    double lambda = 0.5;
    for (curandRngType_t type : {CURAND_RNG_PSEUDO_XORWOW, CURAND_RNG_PSEUDO_MRG32K3A, CURAND_RNG_QUASI_SOBOL64}) {
        EXPECT(!curandGeneratePoisson(seeded(type), numbers, COUNT, lambda));
        EXPECT(is_poisson(lambda));
        lambda *= 800;
    }
}

// Whether the first 2^bits points of two dimensions put one point in each box, however the bits are shared out.
static bool is_net(const unsigned *x, const unsigned *y, int bits)
{
    for (int across = 0; across <= bits; across++) {
        std::vector<bool> is_taken(1 << bits);
        for (int i = 0; i < 1 << bits; i++)
            is_taken[(x[i] + 0ULL) >> (32 - across) << (bits - across) | (y[i] + 0ULL) >> (32 - bits + across)] = true;
        if (std::count(is_taken.begin(), is_taken.end(), false))
            return false;
    }
    return true;
}

static void sobol()
{
    curandGenerator_t generator = seeded(CURAND_RNG_QUASI_SCRAMBLED_SOBOL32, true);
    curandSetQuasiRandomGeneratorDimensions(generator, 2);
    EXPECT(!curandGenerate(generator, numbers, 2048));
    EXPECT(numbers[0] && (numbers[0] ^ numbers[1]) != 1U << 31 && is_net(numbers, numbers + 1024, 10));

    // Kernels' functions serve host code too.
    curandDirectionVectors32_t *directions;
    unsigned *constants;
    curandStateScrambledSobol32 state;
    EXPECT(!curandGetDirectionVectors32(&directions, CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6));
    EXPECT(!curandGetScrambleConstants32(&constants));
    curand_init(directions[1], constants[1], 1000, &state);
    EXPECT(curand(&state) == numbers[2024]);

    // The last dimension has Joe and Kuo's polynomial, if not their starting numbers.
    enum { POLYNOMIAL = 483373, DEGREE = 18 };
    EXPECT(!curandGetDirectionVectors32(&directions, CURAND_DIRECTION_VECTORS_32_JOEKUO6));
    for (int bit = DEGREE; bit < 32; bit++) {
        const unsigned *oldest = &directions[19999][bit - DEGREE];
        unsigned sum = *oldest >> DEGREE;
        for (int term = 0; term <= DEGREE; term++)
            sum ^= POLYNOMIAL >> term & 1 ? oldest[term] : 0;
        EXPECT(!sum && __builtin_ctz(*oldest) == 31 - (bit - DEGREE));
    }
}

// Calls of any size give one sequence, on the host as on the device.
static void same_in_pieces(curandRngType_t type)
{
    EXPECT(!curandGenerate(seeded(type), numbers, COUNT));
    curandGenerator_t generator = seeded(type, true);
    for (size_t at = 0, count = 1; at < COUNT; at += count, count = std::min(3 * count, COUNT - at))
        EXPECT(!curandGenerate(generator, others + at, count));
    cudaDeviceSynchronize();
    EXPECT(std::equal(numbers, numbers + COUNT, others));
}

static void mt19937()
{
    same_in_pieces(CURAND_RNG_PSEUDO_MT19937);
    std::mt19937 standard(42); // NOLINT(cert-msc32-c,cert-msc51-cpp,bugprone-random-generator-seed)
    EXPECT(std::all_of(numbers, numbers + 624, [&](unsigned number) { return number == standard(); }));
    std::sort(numbers, numbers + COUNT);
    EXPECT(std::unique(numbers, numbers + COUNT) - numbers > COUNT - 5);
}

#ifdef HAS_MTGP32
__global__ void draw_mtgp32(curandStateMtgp32 *states, unsigned *out)
{
    for (unsigned i = blockIdx.x * 256 + threadIdx.x; i < 192 * 256 * 5; i += 192 * 256)
        out[i] = curand(&states[blockIdx.x]);
}

static void mtgp32()
{
    same_in_pieces(CURAND_RNG_PSEUDO_MTGP32);
    auto *states = zeros<curandStateMtgp32>(192);
    auto *constants = zeros<mtgp32_kernel_params>(1);
    EXPECT(!curandMakeMTGP32Constants(mtgp32dc_params_fast_11213, constants));
    EXPECT(!curandMakeMTGP32KernelState(states, mtgp32dc_params_fast_11213, constants, 192, 42));
    draw_mtgp32<<<192, 256>>>(states, others);
    EXPECT(!curandGenerate(seeded(CURAND_RNG_PSEUDO_MTGP32), numbers, 192 * 256 * 5));
    cudaDeviceSynchronize();
    EXPECT(std::equal(numbers, numbers + 192 * 256 * 5, others));
    EXPECT(!curandGeneratePoisson(seeded(CURAND_RNG_PSEUDO_MTGP32), numbers, COUNT, 30) && is_poisson(30));
}
#endif

int main()
{
    cudaMallocManaged(&numbers, 4 * COUNT * sizeof *numbers);
    cudaMallocManaged(&others, 4 * COUNT * sizeof *others);
    poisson();
    sobol();
    mt19937();
#ifdef HAS_MTGP32
    mtgp32();
#endif
}
