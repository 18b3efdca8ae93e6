/* api.c: cuRAND's generators. A generator keeps its settings and its place; its streams' states change only in work on
 * a stream, so a graph that replays a call gets new numbers. */
#include "libs/common/objects.h"
#include "libs/curand/fill.h"
#include "libs/curand/poisson.h"

#include <has_mtgp32.h>
#include <stdlib.h>

typedef struct {
    curandRngType_t type;
    Source narrow, wide; /* for values of 32 and 64 bits */
    const Engine *engines[VARIANT_COUNT];
    uint32_t streams, legacy_streams; /* 0 for a quasirandom generator */
    uint32_t state_bytes;             /* of one stream */
    uint32_t group;                   /* the values of a turn, where that is fixed */
    bool is_twister;                  /* it has no offset, and makes normal values one by one */
    bool is_scrambled;
} Kind;

static const Kind kinds[] = {
    {CURAND_RNG_PSEUDO_XORWOW, SOURCE_WORD, SOURCE_TWO, {VARIANTS(xorwow, 0)}, 4096, 4096, 24},
    {CURAND_RNG_PSEUDO_MRG32K3A, SOURCE_MRG, SOURCE_MRG, {VARIANTS(mrg32k3a, 0)}, 81920, 4096, 24},
    {CURAND_RNG_PSEUDO_PHILOX4_32_10, SOURCE_WORD, SOURCE_TWO, {VARIANTS(philox, 0)}, 65536, 65536, 8, 4},
    {CURAND_RNG_PSEUDO_MT19937,
     SOURCE_WORD,
     SOURCE_WORD,
     {VARIANTS(mt19937, 0)},
     128,
     128,
     sizeof(MtState),
     MT_WORDS,
     true},
#if WARPCC_MTGP32_SETS
    {CURAND_RNG_PSEUDO_MTGP32,
     SOURCE_WORD,
     SOURCE_WORD,
     {VARIANTS(mtgp32, 0)},
     192,
     64,
     sizeof(MtgpState),
     MTGP_GROUP,
     true},
#endif
    {CURAND_RNG_QUASI_SOBOL32, SOURCE_WORD, SOURCE_WORD},
    {CURAND_RNG_QUASI_SOBOL64, SOURCE_LONG, SOURCE_LONG},
    {CURAND_RNG_QUASI_SCRAMBLED_SOBOL32, SOURCE_WORD, SOURCE_WORD, .is_scrambled = true},
    {CURAND_RNG_QUASI_SCRAMBLED_SOBOL64, SOURCE_LONG, SOURCE_LONG, .is_scrambled = true},
};

enum { ON_HOST = -1 };

typedef struct curandGenerator_st {
    const Kind *kind;
    int device;
    cudaStream_t stream;
    Streams streams;
    bool is_started; /* the streams' states fit the settings */
    curandOrdering_t ordering;
    uint32_t dimensions;
    uint64_t offset;   /* where a new start would be */
    uint64_t position; /* in turns, or in values where they come in groups */
} Generator;

#define REQUIRE(condition, status)                                                                                     \
    do {                                                                                                               \
        if (!(condition))                                                                                              \
            return CURAND_STATUS_##status;                                                                             \
    } while (0)

curandStatus_t curandGetVersion(int *version)
{
    REQUIRE(version, OUT_OF_RANGE);
    *version = CURAND_VERSION;
    return CURAND_STATUS_SUCCESS;
}

curandStatus_t curandGetProperty(libraryPropertyType property, int *value)
{
    REQUIRE(value && library_version_part(CURAND_VERSION, property, value), OUT_OF_RANGE);
    return CURAND_STATUS_SUCCESS;
}

static bool is_quasirandom(const Generator *generator) { return !generator->kind->streams; }

static curandStatus_t create(curandGenerator_t *handle, curandRngType_t type, int device)
{
    if (type == CURAND_RNG_PSEUDO_DEFAULT || type == CURAND_RNG_QUASI_DEFAULT)
        type++;
    const Kind *kind = NULL;
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (type == kinds[i].type)
            kind = &kinds[i];
    REQUIRE(handle, NOT_INITIALIZED);
    REQUIRE(kind, TYPE_ERROR);
    Generator *generator = malloc(sizeof *generator + (size_t)kind->streams * kind->state_bytes);
    REQUIRE(generator, ALLOCATION_FAILED);
    curandOrdering_t ordering = kind->streams ? CURAND_ORDERING_PSEUDO_DEFAULT : CURAND_ORDERING_QUASI_DEFAULT;
    *generator =
        (Generator){kind, device, .streams = {generator + 1, kind->streams}, .ordering = ordering, .dimensions = 1};
    *handle = generator;
    return CURAND_STATUS_SUCCESS;
}

curandStatus_t curandCreateGenerator(curandGenerator_t *generator, curandRngType_t type)
{
    int device;
    REQUIRE(!cudaGetDevice(&device), INITIALIZATION_FAILED);
    return create(generator, type, device);
}

curandStatus_t curandCreateGeneratorHost(curandGenerator_t *generator, curandRngType_t type)
{
    return create(generator, type, ON_HOST);
}

curandStatus_t curandDestroyGenerator(curandGenerator_t generator)
{
    REQUIRE(generator, NOT_INITIALIZED);
    if (generator->device != ON_HOST)
        library_drain(generator->device);
    free(generator);
    return CURAND_STATUS_SUCCESS;
}

curandStatus_t curandSetStream(curandGenerator_t generator, cudaStream_t stream)
{
    REQUIRE(generator, NOT_INITIALIZED);
    generator->stream = stream;
    return CURAND_STATUS_SUCCESS;
}

curandStatus_t curandSetPseudoRandomGeneratorSeed(curandGenerator_t generator, unsigned long long seed)
{
    REQUIRE(generator, NOT_INITIALIZED);
    REQUIRE(!is_quasirandom(generator), TYPE_ERROR);
    generator->is_started &= seed == generator->streams.seed;
    generator->streams.seed = seed;
    return CURAND_STATUS_SUCCESS;
}

curandStatus_t curandSetGeneratorOffset(curandGenerator_t generator, unsigned long long offset)
{
    REQUIRE(generator, NOT_INITIALIZED);
    REQUIRE(!generator->kind->is_twister, TYPE_ERROR);
    generator->is_started = false;
    generator->offset = offset;
    generator->position = 0;
    return CURAND_STATUS_SUCCESS;
}

static bool has_ordering(const Generator *generator, curandOrdering_t ordering)
{
    switch (ordering) {
    case CURAND_ORDERING_PSEUDO_BEST:
        return !is_quasirandom(generator) && generator->kind->type != CURAND_RNG_PSEUDO_MT19937;
    case CURAND_ORDERING_PSEUDO_DEFAULT:
    case CURAND_ORDERING_PSEUDO_LEGACY: return !is_quasirandom(generator);
    case CURAND_ORDERING_PSEUDO_SEEDED: return generator->kind->type == CURAND_RNG_PSEUDO_XORWOW;
    case CURAND_ORDERING_PSEUDO_DYNAMIC:
        return has_ordering(generator, CURAND_ORDERING_PSEUDO_BEST) && generator->device != ON_HOST;
    case CURAND_ORDERING_QUASI_DEFAULT: return is_quasirandom(generator);
    default: return false;
    }
}

curandStatus_t curandSetGeneratorOrdering(curandGenerator_t generator, curandOrdering_t ordering)
{
    REQUIRE(generator, NOT_INITIALIZED);
    REQUIRE(has_ordering(generator, ordering), OUT_OF_RANGE);
    const Kind *kind = generator->kind;
    generator->is_started &= ordering == generator->ordering;
    generator->ordering = ordering;
    generator->streams.count = ordering == CURAND_ORDERING_PSEUDO_LEGACY ? kind->legacy_streams : kind->streams;
    generator->streams.is_seeded_apart = ordering == CURAND_ORDERING_PSEUDO_SEEDED;
    return CURAND_STATUS_SUCCESS;
}

curandStatus_t curandSetQuasiRandomGeneratorDimensions(curandGenerator_t generator, unsigned dimensions)
{
    REQUIRE(generator, NOT_INITIALIZED);
    REQUIRE(is_quasirandom(generator), TYPE_ERROR);
    REQUIRE(dimensions >= 1 && dimensions <= SOBOL_DIMENSIONS, OUT_OF_RANGE);
    generator->dimensions = dimensions;
    return CURAND_STATUS_SUCCESS;
}

static curandStatus_t perform(const Generator *generator, LibraryWork work)
{
    if (generator->device != ON_HOST) {
        REQUIRE(!library_submit(generator->stream, &work), LAUNCH_FAILURE);
        return CURAND_STATUS_SUCCESS;
    }
    void *scratch = malloc(work.scratch_bytes + 1);
    REQUIRE(scratch, ALLOCATION_FAILED);
    work.function(work.arguments, (LibraryPart){0, 1, scratch});
    free(scratch);
    return CURAND_STATUS_SUCCESS;
}

static Start place_of(const Generator *generator)
{
    const Kind *kind = generator->kind;
    uint64_t turn = kind->group ? generator->position / kind->group : generator->position;
    return (Start){kind->engines[variant_level()], generator->streams, turn};
}

/* NVIDIA's library goes on from the number of turns that have ended, although Philox's offset counts values. If none
 * has, a GPU's generator stays where it was. */
static uint64_t restarting_position(const Generator *generator)
{
    if (generator->kind->is_twister)
        return 0;
    return generator->offset || generator->device == ON_HOST ? generator->offset : generator->position;
}

curandStatus_t curandGenerateSeeds(curandGenerator_t generator)
{
    REQUIRE(generator, NOT_INITIALIZED);
    if (is_quasirandom(generator))
        return CURAND_STATUS_SUCCESS;
    generator->position = restarting_position(generator);
    Start start = place_of(generator);
    curandStatus_t status = perform(generator, fill_start(&start));
    generator->is_started = !status;
    return status;
}

static curandStatus_t generate_quasirandom(Generator *generator, Fill *fill)
{
    REQUIRE(fill->count % generator->dimensions == 0, LENGTH_NOT_MULTIPLE);
    fill->table =
        sobol_table(generator->kind->wide == SOURCE_LONG, generator->kind->is_scrambled, generator->dimensions);
    REQUIRE(fill->table, ALLOCATION_FAILED);
    fill->dimensions = generator->dimensions;
    fill->first_point = generator->offset;
    generator->offset += fill->count / generator->dimensions;
    return perform(generator, fill_quasirandom(fill));
}

static curandStatus_t generate_pseudorandom(Generator *generator, Fill *fill)
{
    uint32_t group = generator->kind->group;
    fill->turn_values = group ? group : 1 + fill->distribution.is_paired;
    REQUIRE(group || fill->count % fill->turn_values == 0, LENGTH_NOT_MULTIPLE);
    curandStatus_t status = generator->is_started ? CURAND_STATUS_SUCCESS : curandGenerateSeeds(generator);
    if (status)
        return status;
    fill->from = place_of(generator);
    fill->used = group ? generator->position % group : 0;
    generator->position += group ? fill->count : fill->count / fill->turn_values;
    /* Its host generators forget a turn that two calls share. */
    generator->offset += (fill->count + (generator->device == ON_HOST ? 0 : fill->used)) / fill->turn_values;
    return perform(generator, fill_pseudorandom(fill));
}

static curandStatus_t generate(Generator *generator, void *output, size_t count, Distribution distribution)
{
    REQUIRE(generator, NOT_INITIALIZED);
    if (!count)
        return CURAND_STATUS_SUCCESS;
    const Kind *kind = generator->kind;
    REQUIRE(distribution.shape != SHAPE_BITS || distribution.is_wide == (kind->wide == SOURCE_LONG), TYPE_ERROR);
    REQUIRE(distribution.shape != SHAPE_POISSON || poisson_accepts(distribution.mean), OUT_OF_RANGE);
    bool is_normal = distribution.shape == SHAPE_NORMAL || distribution.shape == SHAPE_LOG_NORMAL;
    distribution.is_paired = is_normal && !is_quasirandom(generator) && !kind->is_twister;
    distribution.source = distribution.is_wide ? kind->wide : kind->narrow;
    Fill fill = {output, count, distribution};
    return is_quasirandom(generator) ? generate_quasirandom(generator, &fill) : generate_pseudorandom(generator, &fill);
}

#define GENERATE(name, Value, shape)                                                                                   \
    curandStatus_t name(curandGenerator_t generator, Value *output, size_t count)                                      \
    {                                                                                                                  \
        return generate(generator, output, count, (Distribution){shape, sizeof(Value) == 8});                          \
    }
#define GENERATE_SCALED(name, Value, shape)                                                                            \
    curandStatus_t name(curandGenerator_t generator, Value *output, size_t count, Value mean, Value deviation)         \
    {                                                                                                                  \
        return generate(generator, output, count, (Distribution){shape, sizeof(Value) == 8, mean, deviation});         \
    }

GENERATE(curandGenerate, unsigned, SHAPE_BITS)
GENERATE(curandGenerateLongLong, unsigned long long, SHAPE_BITS)
GENERATE(curandGenerateUniform, float, SHAPE_UNIFORM)
GENERATE(curandGenerateUniformDouble, double, SHAPE_UNIFORM)
GENERATE_SCALED(curandGenerateNormal, float, SHAPE_NORMAL)
GENERATE_SCALED(curandGenerateNormalDouble, double, SHAPE_NORMAL)
GENERATE_SCALED(curandGenerateLogNormal, float, SHAPE_LOG_NORMAL)
GENERATE_SCALED(curandGenerateLogNormalDouble, double, SHAPE_LOG_NORMAL)

curandStatus_t curandGeneratePoisson(curandGenerator_t generator, unsigned *output, size_t count, double lambda)
{
    return generate(generator, output, count, (Distribution){SHAPE_POISSON, false, lambda});
}
