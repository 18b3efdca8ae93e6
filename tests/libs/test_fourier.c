/* cuFFT against the definition of the transform, on seeded shapes and layouts, with the code for each level of CPU. */
#include "runtime/os/cpu.h"

#include <complex.h>
#include <cufftXt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static WarpccCpuLevel highest_level;
WarpccCpuLevel __real_cpu_level(void);
WarpccCpuLevel __wrap_cpu_level(void);
WarpccCpuLevel __wrap_cpu_level(void)
{
    return __real_cpu_level() < highest_level ? __real_cpu_level() : highest_level;
}

typedef enum { PACKED, PADDED, STRIDED, INTERLEAVED, ARRANGEMENTS } Arrangement;

typedef struct {
    int sizes[3]; /* leading 1s are left out of the rank */
    int batch;
    cufftType type;
    Arrangement arrangement;
    bool is_in_place, is_inverse;
} Case;

typedef struct {
    bool is_real, is_double;
    int counts[3], embedding[3], stride, distance;
    size_t bytes;
    char *data;
} Side;

static uint64_t seed;

static int below(int limit)
{
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((seed >> 33) % limit);
}

static Side describe(const Case *test, cufftType real_float, cufftType real_double)
{
    Side side = {test->type == real_float || test->type == real_double, test->type >= CUFFT_Z2Z};
    bool is_complex = test->type == CUFFT_C2C || test->type == CUFFT_Z2Z;
    memcpy(side.counts, test->sizes, sizeof side.counts);
    if (!is_complex && !side.is_real)
        side.counts[2] = test->sizes[2] / 2 + 1;
    int elements = 1;
    for (int axis = 0; axis < 3; axis++) {
        side.embedding[axis] =
            side.counts[axis] + (test->arrangement == PADDED && side.counts[axis] > 1 ? below(4) : 0);
        if (axis == 2 && side.is_real && test->is_in_place && test->arrangement == PACKED)
            side.embedding[axis] = side.counts[axis] / 2 * 2 + 2;
        elements *= side.embedding[axis];
    }
    side.stride = test->arrangement == INTERLEAVED ? test->batch : test->arrangement == STRIDED ? 1 + below(3) : 1;
    side.distance = test->arrangement == INTERLEAVED ? 1 : elements * side.stride;
    side.bytes = ((size_t)elements * side.stride + (size_t)(test->batch - 1) * side.distance) * (side.is_real ? 4 : 8)
                 << side.is_double;
    return side;
}

static int element_count(const Side *side) { return side->counts[0] * side->counts[1] * side->counts[2]; }

static void coordinates(const int counts[3], int element, int at[3])
{
    for (int axis = 2; axis >= 0; element /= counts[axis--])
        at[axis] = element % counts[axis];
}

/* The index of its real part, among real numbers. */
static size_t place(const Side *side, int batch, const int at[3])
{
    size_t element = ((size_t)at[0] * side->embedding[1] + at[1]) * side->embedding[2] + at[2];
    return ((size_t)batch * side->distance + element * side->stride) * (side->is_real ? 1 : 2);
}

static double complex get(const Side *side, size_t at)
{
    const float *floats = (float *)side->data + at;
    const double *doubles = (double *)side->data + at;
    double imaginary = side->is_real ? 0 : side->is_double ? doubles[1] : floats[1];
    return (side->is_double ? doubles[0] : floats[0]) + imaginary * I;
}

static void put(const Side *side, size_t at, double complex value)
{
    for (int part = 0; part < 2 - side->is_real; part++) {
        double number = part ? cimag(value) : creal(value);
        if (side->is_double)
            ((double *)side->data)[at + part] = number;
        else
            ((float *)side->data)[at + part] = (float)number;
    }
}

/* A whole signal, which is real, has a real transform, or is neither. Its values are exact as floats. */
static void invent(const Case *test, const Side *input, const Side *output, double complex *signal, int count)
{
    for (int i = 0; i < count; i++) {
        int at[3], opposite = 0;
        coordinates(test->sizes, i, at);
        for (int axis = 0; axis < 3; axis++)
            opposite = opposite * test->sizes[axis] + (test->sizes[axis] - at[axis]) % test->sizes[axis];
        double real = (below(2048) - 1024) / 1024., imaginary = (below(2048) - 1024) / 1024.;
        signal[i] = input->is_real || (output->is_real && opposite == i) ? real : real + imaginary * I;
        if (output->is_real && opposite < i)
            signal[i] = conj(signal[opposite]);
    }
}

/* One frequency, summed along the last axis first. */
static double complex define(const Case *test, double complex *const roots[3], const double complex *signal,
                             const int at[3], int axis)
{
    int size = test->sizes[axis], stride = axis == 2 ? 1 : axis == 1 ? test->sizes[2] : test->sizes[1] * test->sizes[2];
    long double complex sum = 0;
    for (int j = 0, turn = 0; j < size; j++, turn += turn + at[axis] < size ? at[axis] : at[axis] - size)
        sum += roots[axis][turn] *
               (axis == 2 ? signal[j] : define(test, roots, signal + (size_t)j * stride, at, axis + 1));
    return (double complex)sum;
}

/* The greatest error among the ends and a sample of the rest, in units of a typical result's last bit. */
static double measure(const Case *test, const Side *output, const double complex *signals, int count)
{
    enum { SAMPLES = 12 };
    double complex *roots[3];
    for (int axis = 0; axis < 3; axis++) {
        roots[axis] = malloc(test->sizes[axis] * sizeof **roots);
        for (int j = 0; j < test->sizes[axis]; j++)
            roots[axis][j] =
                cexp((test->is_inverse ? 2 : -2) * M_PI * remainder(j, test->sizes[axis]) / test->sizes[axis] * I);
    }
    double worst = 0;
    for (int sample = 0; sample < SAMPLES + 20000 / count / 8; sample++) {
        int at[3], elements = element_count(output),
                   batch = sample < 2 ? sample * (test->batch - 1) : below(test->batch);
        coordinates(output->counts, sample < 2 ? sample * (elements - 1) : below(elements), at);
        double error =
            cabs(get(output, place(output, batch, at)) - define(test, roots, signals + (size_t)batch * count, at, 0));
        worst = error <= worst || isnan(worst) ? worst : error;
    }
    for (int axis = 0; axis < 3; axis++)
        free(roots[axis]);
    return worst / sqrt(count) / (output->is_double ? 0x1p-53 : 0x1p-24);
}

/* Whether every element was written, and nothing between them. It clears the elements. */
static bool wrote_exactly(const Case *test, const Side *output)
{
    for (int batch = 0; batch < test->batch; batch++)
        for (int i = 0; i < element_count(output); i++) {
            int at[3];
            coordinates(output->counts, i, at);
            size_t index = place(output, batch, at), size = 4 << output->is_double;
            if (isnan(creal(get(output, index))))
                return false;
            memset(output->data + index * size, -1, output->is_real ? size : 2 * size);
        }
    return test->is_in_place || (output->data[0] == -1 && !memcmp(output->data, output->data + 1, output->bytes + 127));
}

static bool passes(Case test)
{
    enum { GUARD_BYTES = 128, MOST_ERROR = 24 };
    Side input = describe(&test, CUFFT_R2C, CUFFT_D2Z), output = describe(&test, CUFFT_C2R, CUFFT_Z2D);
    test.is_inverse = output.is_real || (test.is_inverse && !input.is_real);
    size_t bytes = ((input.bytes > output.bytes ? input.bytes : output.bytes) + 15) / 16 * 16 + GUARD_BYTES;
    input.data = memset(malloc(2 * bytes), -1, 2 * bytes);
    output.data = test.is_in_place ? input.data : input.data + bytes;

    int count = test.sizes[0] * test.sizes[1] * test.sizes[2];
    double complex *signals = malloc((size_t)test.batch * count * sizeof *signals);
    for (int batch = 0; batch < test.batch; batch++) {
        double complex *signal = signals + (size_t)batch * count;
        invent(&test, &input, &output, signal, count);
        for (int i = 0; i < element_count(&input); i++) {
            int at[3];
            coordinates(input.counts, i, at);
            size_t row = (size_t)at[0] * test.sizes[1] + at[1];
            /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): sizes are positive */
            put(&input, place(&input, batch, at), signal[row * test.sizes[2] + at[2]]);
        }
    }

    cufftHandle plan;
    int unused = test.sizes[0] > 1 ? 0 : test.sizes[1] > 1 ? 1 : 2;
    bool is_packed = test.arrangement == PACKED;
    bool ran = !cufftPlanMany(&plan, 3 - unused, test.sizes + unused, is_packed ? NULL : input.embedding + unused,
                              input.stride, input.distance, is_packed ? NULL : output.embedding + unused, output.stride,
                              output.distance, test.type, test.batch) &&
               !cufftXtExec(plan, input.data, output.data, test.is_inverse ? CUFFT_INVERSE : CUFFT_FORWARD) &&
               !cufftDestroy(plan);
    double error = measure(&test, &output, signals, count);
    bool is_right = ran && error < MOST_ERROR && wrote_exactly(&test, &output);
    if (!is_right)
        printf("level %d, type %#x, %d of %d x %d x %d, arrangement %d, in place %d, inverse %d: ran %d, error %g\n",
               highest_level, test.type, test.batch, test.sizes[0], test.sizes[1], test.sizes[2], test.arrangement,
               test.is_in_place, test.is_inverse, ran, error);
    free(signals);
    free(input.data);
    return is_right;
}

static Case with_choices(int x, int y, int z, int batch)
{
    static const cufftType types[] = {CUFFT_C2C, CUFFT_R2C, CUFFT_C2R, CUFFT_Z2Z, CUFFT_D2Z, CUFFT_Z2D};
    Case test = {{x, y, z}, batch, types[below(6)]};
    test.arrangement = below(2) ? PACKED : below(ARRANGEMENTS);
    test.is_in_place = below(2);
    test.is_inverse = below(2);
    return test;
}

static int any_size(int most)
{
    int size = 1 + below(most);
    return below(3) ? size : 1 << (31 - __builtin_clz(size));
}

static Case any_case(int rank)
{
    int most = rank == 1 ? 700 : rank == 2 ? 140 : 20, sizes[3];
    for (int axis = 0; axis < 3; axis++)
        sizes[axis] = axis >= 3 - rank ? any_size(below(4) ? most : 8) : 1;
    int most_batch = below(2) ? 2 : rank == 1 ? 40 : 4;
    return with_choices(sizes[0], sizes[1], sizes[2], 1 + below(most_batch));
}

/* An argument multiplies the number of cases. */
int main(int argc, char **argv)
{
    /* Lines that are folded, shared among workers, convolved, or long and crosswise. */
    static const int long_ones[][4] = {{1, 1, 8192, 9},     {1, 1, 65536, 1}, {1, 1, 300000, 2}, {1, 1, 40009, 1},
                                       {1, 1, 2 * 4099, 3}, {1, 5000, 18, 1}, {1, 1, 59049, 1}};
    int failures = 0, rounds = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1;
    for (int round = 0; round < 3 * rounds; round++) {
        highest_level = round % 3;
        for (int i = 0; i < 400; i++)
            failures += !passes(any_case(1 + i % 3));
        for (size_t i = 0; i < 2 * sizeof long_ones / sizeof *long_ones; i++) {
            const int *sizes = long_ones[i / 2];
            failures += !passes(with_choices(sizes[0], sizes[1], sizes[2], sizes[3]));
        }
    }
    return failures != 0;
}
