// flags: -lcurand
// cuRAND host API: where each call goes on from, through offsets, new seeds, orderings and graphs; and its statuses.
#include "../common.cuh"

#include <curand.h>

#define STATUS(call) printf("%s -> %d\n", #call, call)

enum { MOST = 300002 };
static double *array;

template <class Real> static void show_reals(const char *name, size_t count)
{
    std::vector<Real> all(count);
    cudaMemcpy(all.data(), array, count * sizeof(Real), cudaMemcpyDeviceToHost);
    printf("%s: %.3f %.3f ... %.3f ... %.3f\n", name, all[0], all[1], all[count / 2], all[count - 1]);
}

static void show_uniform(const char *name, curandGenerator_t generator, size_t count)
{
    curandGenerateUniform(generator, (float *)array, count);
    show(name, (unsigned *)array, count);
}

static void walk(curandRngType_t type, curandOrdering_t ordering)
{
    curandGenerator_t g;
    curandCreateGenerator(&g, type);
    int ordered = curandSetGeneratorOrdering(g, ordering), dimensions = type >= CURAND_RNG_QUASI_DEFAULT ? 3 : 1;
    printf("type %d, ordering %d -> %d\n", type, ordering, ordered);
    curandSetQuasiRandomGeneratorDimensions(g, dimensions);
    show_uniform("no seed", g, 3);
    curandSetPseudoRandomGeneratorSeed(g, 0x123456789abcULL);
    show_uniform("new seed", g, 9);
    if (curandGenerate(g, (unsigned *)array, 299997))
        curandGenerateLongLong(g, (unsigned long long *)array, 299997);
    show("bits", (unsigned *)array, 299997);
    curandGenerateNormal(g, (float *)array, 9006, 1, 2);
    show_reals<float>("normal", 9006);
    curandGenerateUniformDouble(g, array, 270003);
    show("doubles", (unsigned *)array, 2 * 270003);
    curandGenerateLogNormalDouble(g, array, 90006, 0, 0.5);
    show_reals<double>("log-normal", 90006);
    curandSetPseudoRandomGeneratorSeed(g, 0x123456789abcULL);
    show_uniform("same seed", g, 300000);
    curandSetPseudoRandomGeneratorSeed(g, 5);
    show_uniform("other seed", g, 6);
    curandSetGeneratorOffset(g, 4000000001);
    show_uniform("offset", g, 99999);
    curandGenerateSeeds(g);
    show_uniform("generated seeds", g, 6);
    curandDestroyGenerator(g);
}

// After a new seed, Philox goes on from the number of blocks of four that it has used up.
static void reseed_between_odd_counts()
{
    curandGenerator_t g;
    curandCreateGenerator(&g, CURAND_RNG_PSEUDO_PHILOX4_32_10);
    for (unsigned step = 0; step < 40; step++) {
        unsigned choice = scramble(step);
        if (choice % 2)
            curandSetPseudoRandomGeneratorSeed(g, step);
        if (choice / 2 % 5 == 0)
            curandSetGeneratorOffset(g, choice / 10 % 11);
        show_uniform("philox", g, 1 + choice / 110 % 7);
    }
    curandDestroyGenerator(g);
}

static void replay(curandRngType_t type)
{
    curandGenerator_t g;
    cudaStream_t stream;
    cudaGraph_t graph;
    cudaGraphExec_t executable;
    cudaStreamCreate(&stream);
    curandCreateGenerator(&g, type);
    curandSetStream(g, stream);
    curandGenerateSeeds(g);
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    STATUS(curandGenerate(g, (unsigned *)array, 8));
    TRY(cudaStreamEndCapture(stream, &graph));
    cudaGraphInstantiateWithFlags(&executable, graph, 0);
    for (int i = 0; i < 2; i++) {
        cudaGraphLaunch(executable, stream);
        show("replay", (unsigned *)array, 8);
    }
    curandDestroyGenerator(g);
}

static void refusals()
{
    curandGenerator_t g;
    curandDiscreteDistribution_t distribution;
    curandDirectionVectors32_t *vectors;
    unsigned *words = (unsigned *)array;
    STATUS(curandCreateGenerator(&g, (curandRngType_t)5));
    STATUS(curandGenerate(nullptr, words, 1));
    STATUS(curandCreateGenerator(&g, CURAND_RNG_PSEUDO_DEFAULT));
    STATUS(curandGenerate(g, words, 0));
    STATUS(curandGenerateLongLong(g, (unsigned long long *)array, 2));
    STATUS(curandGenerateLogNormalDouble(g, array, 3, 0, 1));
    STATUS(curandGeneratePoisson(g, words, 2, 0));
    STATUS(curandGeneratePoisson(g, words, 2, 400001));
    STATUS(curandSetQuasiRandomGeneratorDimensions(g, 2));
    STATUS(curandSetGeneratorOrdering(g, CURAND_ORDERING_QUASI_DEFAULT));
    STATUS(curandCreateGenerator(&g, CURAND_RNG_QUASI_SOBOL64));
    STATUS(curandGenerate(g, words, 2));
    STATUS(curandSetPseudoRandomGeneratorSeed(g, 1));
    STATUS(curandSetQuasiRandomGeneratorDimensions(g, 20001));
    STATUS(curandSetQuasiRandomGeneratorDimensions(g, 3667));
    STATUS(curandGenerateUniform(g, (float *)array, 3668));
    curandSetGeneratorOffset(g, 0xfedcba9876543210);
    show_uniform("many dimensions", g, 2 * 3667);
    STATUS(curandCreatePoissonDistribution(-1, &distribution));
    STATUS(curandCreatePoissonDistribution(400001, &distribution));
    STATUS(curandDestroyDistribution(nullptr));
    STATUS(curandGetDirectionVectors32(&vectors, CURAND_DIRECTION_VECTORS_64_JOEKUO6));
}

int main()
{
    array = zeros<double>(MOST);
    for (curandRngType_t type :
         {CURAND_RNG_PSEUDO_XORWOW, CURAND_RNG_PSEUDO_MRG32K3A, CURAND_RNG_PSEUDO_PHILOX4_32_10}) {
        walk(type, CURAND_ORDERING_PSEUDO_DEFAULT);
        replay(type);
    }
    walk(CURAND_RNG_PSEUDO_XORWOW, CURAND_ORDERING_PSEUDO_SEEDED);
    walk(CURAND_RNG_PSEUDO_MRG32K3A, CURAND_ORDERING_PSEUDO_LEGACY);
    walk(CURAND_RNG_QUASI_SOBOL32, CURAND_ORDERING_QUASI_DEFAULT);
    walk(CURAND_RNG_QUASI_SOBOL64, CURAND_ORDERING_QUASI_DEFAULT);
    reseed_between_odd_counts();
    refusals();
}
