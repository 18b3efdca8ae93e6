#include "libs/cutil/common.h"

/* Below this sum of squares a relative error means nothing. */
static const double least_reference_energy = 1e-7;

/* A NaN differs from everything. */
static size_t count_differences(Type type, const void *reference, const void *data, size_t count, double epsilon)
{
    size_t differences = 0;
    for (size_t i = 0; i < count; i++) {
        double expected = element_get(type, reference, i), actual = element_get(type, data, i);
        differences += !(expected == actual || (expected - actual <= epsilon && actual - expected <= epsilon));
    }
    return differences;
}

static CUTBoolean are_few(size_t differences, size_t count, float threshold)
{
    return differences == 0 || (float)differences < (float)count * threshold ? CUTTrue : CUTFalse;
}

static CUTBoolean compare(Type type, const void *reference, const void *data, size_t count, float epsilon,
                          float threshold)
{
    return are_few(count_differences(type, reference, data, count, epsilon), count, threshold);
}

CUTBoolean cutComparef(const float *reference, const float *data, unsigned count)
{
    return compare(TYPE_FLOAT, reference, data, count, 0, 0);
}

CUTBoolean cutComparei(const int *reference, const int *data, unsigned count)
{
    return compare(TYPE_INT, reference, data, count, 0, 0);
}

CUTBoolean cutCompareub(const unsigned char *reference, const unsigned char *data, unsigned count)
{
    return compare(TYPE_UCHAR, reference, data, count, 0, 0);
}

CUTBoolean cutComparefe(const float *reference, const float *data, unsigned count, float epsilon)
{
    return compare(TYPE_FLOAT, reference, data, count, epsilon, 0);
}

CUTBoolean cutCompareube(const unsigned char *reference, const unsigned char *data, unsigned count, float epsilon)
{
    return compare(TYPE_UCHAR, reference, data, count, epsilon, 0);
}

CUTBoolean cutComparefet(const float *reference, const float *data, unsigned count, float epsilon, float threshold)
{
    return compare(TYPE_FLOAT, reference, data, count, epsilon, threshold);
}

CUTBoolean cutCompareubt(const unsigned char *reference, const unsigned char *data, unsigned count, float epsilon,
                         float threshold)
{
    return compare(TYPE_UCHAR, reference, data, count, epsilon, threshold);
}

CUTBoolean cutCompareuit(const unsigned *reference, const unsigned *data, unsigned count, float epsilon,
                         float threshold)
{
    return compare(TYPE_UINT, reference, data, count, epsilon, threshold);
}

CUTBoolean cutCompareL2fe(const float *reference, const float *data, unsigned count, float epsilon)
{
    double error = 0, energy = 0;
    for (unsigned i = 0; i < count; i++) {
        double difference = (double)reference[i] - data[i];
        error += difference * difference;
        energy += (double)reference[i] * reference[i];
    }
    return energy >= least_reference_energy && error < energy * epsilon * epsilon ? CUTTrue : CUTFalse;
}

typedef struct {
    unsigned char *data;
    unsigned width, height;
} Picture;

CUTBoolean cutComparePPM(const char *path, const char *reference_path, float epsilon, float threshold, bool verbose)
{
    Picture actual = {0}, expected = {0};
    CUTBoolean result = CUTFalse;
    if (!cutLoadPPM4ub(path, &actual.data, &actual.width, &actual.height) ||
        !cutLoadPPM4ub(reference_path, &expected.data, &expected.width, &expected.height))
        goto done;
    if (actual.width != expected.width || actual.height != expected.height) {
        warpcc_cut_fail("'%s' is %u by %u, but '%s' is %u by %u", path, actual.width, actual.height, reference_path,
                        expected.width, expected.height);
        goto done;
    }
    /* Programs chose their thresholds for four bytes a pixel. */
    size_t count = (size_t)actual.width * actual.height * 4;
    size_t differences = count_differences(TYPE_UCHAR, expected.data, actual.data, count, epsilon);
    result = are_few(differences, count, threshold);
    if (!result && verbose)
        warpcc_cut_fail("'%s' differs from '%s' in %zu of %zu bytes", path, reference_path, differences, count);
done:
    free(expected.data);
    free(actual.data);
    return result;
}
