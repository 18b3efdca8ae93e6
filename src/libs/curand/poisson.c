#include "libs/curand/poisson.h"

#include <stdlib.h>
#include <warpcc/random_distributions.h>

/* From here up, cuRAND's kernels take a rounded normal number for curand_discrete. */
enum { NEARLY_NORMAL = 2000 };

/* Values further from lambda are too rare for a 32-bit integer to find. */
static double reach(double lambda) { return 7 * sqrt(lambda) + 8; }
static unsigned first_value(double lambda) { return (unsigned)fmax(0, lambda - reach(lambda)); }

static unsigned table_size(double lambda)
{
    unsigned size = 1;
    while (first_value(lambda) + size <= lambda + reach(lambda))
        size *= 2;
    return size;
}

size_t poisson_table_bytes(double lambda)
{
    return sizeof(struct curandDiscreteDistribution_st) + table_size(lambda) * sizeof(double);
}

curandDiscreteDistribution_t poisson_table(double lambda, void *memory)
{
    curandDiscreteDistribution_t table = memory;
    *table = (struct curandDiscreteDistribution_st){lambda, first_value(lambda), table_size(lambda)};
    double weight = 1, sum = 0;
    for (unsigned i = 0; i < table->__size; i++) {
        table->__at_most[i] = sum += weight;
        weight *= lambda / (table->__first + i + 1);
    }
    for (unsigned i = 0; i < table->__size; i++)
        table->__at_most[i] /= sum;
    return table;
}

curandStatus_t curandCreatePoissonDistribution(double lambda, curandDiscreteDistribution_t *distribution)
{
    if (!distribution)
        return CURAND_STATUS_NOT_INITIALIZED;
    if (!poisson_accepts(lambda))
        return CURAND_STATUS_OUT_OF_RANGE;
    size_t bytes = lambda < NEARLY_NORMAL ? poisson_table_bytes(lambda) : sizeof **distribution;
    curandDiscreteDistribution_t table = malloc(bytes);
    if (!table || cudaMalloc((void **)distribution, bytes)) {
        free(table);
        return CURAND_STATUS_ALLOCATION_FAILED;
    }
    if (lambda < NEARLY_NORMAL)
        poisson_table(lambda, table);
    else
        *table = (struct curandDiscreteDistribution_st){lambda};
    cudaError_t error = cudaMemcpy(*distribution, table, bytes, cudaMemcpyHostToDevice);
    free(table);
    if (error)
        cudaFree(*distribution);
    return error ? CURAND_STATUS_INITIALIZATION_FAILED : CURAND_STATUS_SUCCESS;
}

curandStatus_t curandDestroyDistribution(curandDiscreteDistribution_t distribution)
{
    return distribution && !cudaFree(distribution) ? CURAND_STATUS_SUCCESS : CURAND_STATUS_NOT_INITIALIZED;
}
