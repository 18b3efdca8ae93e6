/* cuRAND's host API beside dSFMT, the vectorised Mersenne twister, on one thread for each core. dSFMT makes doubles, so
 * it is asked for as many bytes as cuRAND writes. It has no other distribution. */
#include "frame.h"

#define DSFMT_MEXP 19937

#include <curand.h>
#include <dSFMT.h>
#include <pthread.h>
#include <unistd.h>

enum { BYTES = 16 << 20, MOST_THREADS = 256 };

typedef struct {
    _Alignas(128) dsfmt_t state;
    pthread_t thread;
    double *output;
    int count;
} Share;

static Share shares[MOST_THREADS];
static int threads;
static void *output;

static void *fill_share(void *data)
{
    Share *share = data;
    dsfmt_fill_array_open_close(&share->state, share->output, share->count);
    return NULL;
}

static void peer(void *generator)
{
    (void)generator;
    for (int i = 1; i < threads; i++)
        pthread_create(&shares[i].thread, NULL, fill_share, &shares[i]);
    fill_share(&shares[0]);
    for (int i = 1; i < threads; i++)
        pthread_join(shares[i].thread, NULL);
}

static void floats(void *generator) { curandGenerateUniform(generator, output, BYTES / 4); }
static void doubles(void *generator) { curandGenerateUniformDouble(generator, output, BYTES / 8); }
static void normals(void *generator) { curandGenerateNormal(generator, output, BYTES / 4, 0, 1); }
static void normal_doubles(void *generator) { curandGenerateNormalDouble(generator, output, BYTES / 8, 0, 1); }
static void poisson(void *generator) { curandGeneratePoisson(generator, output, BYTES / 4, 10); }

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        curandRngType_t type;
        void (*generate)(void *generator);
    } rows[] = {
        {"xorwow floats", CURAND_RNG_PSEUDO_XORWOW, floats},
        {"xorwow doubles", CURAND_RNG_PSEUDO_XORWOW, doubles},
        {"philox floats", CURAND_RNG_PSEUDO_PHILOX4_32_10, floats},
        {"mrg32k3a doubles", CURAND_RNG_PSEUDO_MRG32K3A, doubles},
        {"mt19937 floats", CURAND_RNG_PSEUDO_MT19937, floats},
        {"mtgp32 floats", CURAND_RNG_PSEUDO_MTGP32, floats},
        {"sobol32 floats", CURAND_RNG_QUASI_SOBOL32, floats},
        {"xorwow normal floats", CURAND_RNG_PSEUDO_XORWOW, normals},
        {"xorwow normal doubles", CURAND_RNG_PSEUDO_XORWOW, normal_doubles},
        {"sobol32 normal floats", CURAND_RNG_QUASI_SOBOL32, normals},
        {"xorwow poisson", CURAND_RNG_PSEUDO_XORWOW, poisson},
    };
    cudaMallocManaged(&output, BYTES, cudaMemAttachGlobal);
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    threads = cores < MOST_THREADS ? (int)cores : MOST_THREADS;
    for (int i = 0; i < threads; i++) {
        shares[i].count = BYTES / 16 / threads * 2;
        shares[i].output = (double *)output + (size_t)i * shares[i].count;
        dsfmt_init_gen_rand(&shares[i].state, i);
    }

    frame_begin(argc, argv, "cuRAND, 16 MiB", "dSFMT");
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        curandGenerator_t generator;
        if (curandCreateGenerator(&generator, rows[i].type))
            continue;
        bool is_uniform = rows[i].generate == floats || rows[i].generate == doubles;
        frame_row(
            &(FrameRow){rows[i].name, rows[i].generate, is_uniform ? peer : NULL, NULL, generator, BYTES, "GB/s"});
        curandDestroyGenerator(generator);
    }
    return frame_end();
}
