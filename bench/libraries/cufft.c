/* cuFFT beside FFTW, with measured plans on as many threads as there are cores. */
#include "frame.h"

#include <cuda_runtime_api.h>
#include <cufftXt.h>
#include <fftw3.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    const char *name;
    cufftType type; /* forward, and out of place */
    int batch, rank, sizes[3];
} Problem;

typedef struct {
    cufftHandle plan;
    fftwf_plan single_plan;
    fftw_plan double_plan;
    void *input, *ours, *theirs;
    size_t output_numbers;
} Run;

static void run_ours(void *data)
{
    Run *run = data;
    cufftXtExec(run->plan, run->input, run->ours, CUFFT_FORWARD);
}

static void run_peer(void *data)
{
    Run *run = data;
    if (run->double_plan)
        fftw_execute(run->double_plan);
    else
        fftwf_execute(run->single_plan);
}

static double number(const Run *run, const void *array, size_t i)
{
    return run->double_plan ? ((const double *)array)[i] : ((const float *)array)[i];
}

static bool agree(void *data)
{
    Run *run = data;
    run_ours(run);
    cudaDeviceSynchronize();
    run_peer(run);
    double error = 0, size = 0;
    for (size_t i = 0; i < run->output_numbers; i++) {
        error += pow(number(run, run->ours, i) - number(run, run->theirs, i), 2);
        size += pow(number(run, run->theirs, i), 2);
    }
    return sqrt(error / size) < (run->double_plan ? 2e-15 : 1e-6);
}

static void plan_peer(Run *run, const Problem *problem, int inputs, int outputs)
{
    /* Threads only slow FFTW down on little work. */
    int threads = inputs * problem->batch < 16384 ? 1 : (int)sysconf(_SC_NPROCESSORS_ONLN);
    fftw_plan_with_nthreads(threads);
    fftwf_plan_with_nthreads(threads);
#define MANY problem->rank, problem->sizes, problem->batch, run->input, NULL, 1, inputs, run->theirs, NULL, 1, outputs
    if (problem->type == CUFFT_Z2Z)
        run->double_plan = fftw_plan_many_dft(MANY, FFTW_FORWARD, FFTW_MEASURE);
    else if (problem->type == CUFFT_C2C)
        run->single_plan = fftwf_plan_many_dft(MANY, FFTW_FORWARD, FFTW_MEASURE);
    else
        run->single_plan = fftwf_plan_many_dft_r2c(MANY, FFTW_MEASURE);
}

static void compare(Problem problem)
{
    int inputs = 1, last = problem.sizes[problem.rank - 1];
    for (int axis = 0; axis < problem.rank; axis++)
        inputs *= problem.sizes[axis];
    bool is_real = problem.type == CUFFT_R2C;
    int outputs = is_real ? inputs / last * (last / 2 + 1) : inputs;
    Run run = {.output_numbers = 2 * (size_t)outputs * problem.batch};
    size_t bytes = run.output_numbers * (problem.type == CUFFT_Z2Z ? 8 : 4);
    void **arrays[] = {&run.input, &run.ours, &run.theirs};
    for (int i = 0; i < 3; i++)
        cudaMallocManaged(arrays[i], bytes, cudaMemAttachGlobal);
    cufftPlanMany(&run.plan, problem.rank, problem.sizes, NULL, 1, 0, NULL, 1, 0, problem.type, problem.batch);
    plan_peer(&run, &problem, inputs, outputs);
    for (size_t i = 0; i < run.output_numbers; i++) {
        if (run.double_plan)
            ((double *)run.input)[i] = drand48() - 0.5;
        else
            ((float *)run.input)[i] = (float)(drand48() - 0.5);
    }

    double operations = (is_real ? 2.5 : 5) * inputs * log2(inputs) * problem.batch;
    frame_row(&(FrameRow){problem.name, run_ours, run_peer, agree, &run, operations, "GFLOP/s"});
    cufftDestroy(run.plan);
    fftw_destroy_plan(run.double_plan);
    fftwf_destroy_plan(run.single_plan);
    for (int i = 0; i < 3; i++)
        cudaFree(*arrays[i]);
}

int main(int argc, char **argv)
{
    static const Problem problems[] = {
        {"c2c 1024", CUFFT_C2C, 1, 1, {1024}},
        {"c2c 65536", CUFFT_C2C, 1, 1, {65536}},
        {"c2c 1048576", CUFFT_C2C, 1, 1, {1048576}},
        {"c2c 100003, a prime", CUFFT_C2C, 1, 1, {100003}},
        {"c2c 8192 of 64", CUFFT_C2C, 8192, 1, {64}},
        {"c2c 512 of 1024", CUFFT_C2C, 512, 1, {1024}},
        {"c2c 512 of 1000", CUFFT_C2C, 512, 1, {1000}},
        {"c2c 128 of 4096", CUFFT_C2C, 128, 1, {4096}},
        {"c2c 1024 x 1024", CUFFT_C2C, 1, 2, {1024, 1024}},
        {"c2c 128 x 128 x 128", CUFFT_C2C, 1, 3, {128, 128, 128}},
        {"r2c 1024 of 1024", CUFFT_R2C, 1024, 1, {1024}},
        {"r2c 2048 x 2048", CUFFT_R2C, 1, 2, {2048, 2048}},
        {"z2z 256 of 1024", CUFFT_Z2Z, 256, 1, {1024}},
        {"z2z 512 x 512", CUFFT_Z2Z, 1, 2, {512, 512}},
    };
    fftw_init_threads();
    fftwf_init_threads();
    fftw_set_timelimit(2);
    fftwf_set_timelimit(2);
    frame_begin(argc, argv, "cuFFT", "FFTW");
    for (size_t i = 0; i < sizeof problems / sizeof *problems; i++)
        if (frame_wants(problems[i].name))
            compare(problems[i]);
    return frame_end();
}
