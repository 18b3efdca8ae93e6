#include "libs/cusparse/sparse.h"

#include "libs/common/halves.h"

enum { COLUMNS_AT_ONCE = 8 };

int64_t sparse_find_diagonal(const Sparse *matrix, int64_t row)
{
    int64_t low = index_at(matrix->outer, row), end = index_at(matrix->outer, row + 1);
    for (int64_t high = end; low < high;) {
        int64_t middle = low + (high - low) / 2;
        if (index_at(matrix->inner, middle) < row)
            low = middle + 1;
        else
            high = middle;
    }
    return low < end && index_at(matrix->inner, low) == row ? low : -1;
}

void sparse_note_zero_pivot(const Factoring *factoring, int64_t row)
{
    if (factoring->pivots->zero_pivot < 0)
        factoring->pivots->zero_pivot = (int)row + factoring->a.inner.base;
}

/* COO must be sorted by rows. */
static inline int64_t row_start(const Sparse *matrix, int64_t row)
{
    if (matrix->is_compressed)
        return index_at(matrix->outer, row);
    int64_t low = 0;
    for (int64_t high = matrix->count; low < high;) {
        int64_t middle = low + (high - low) / 2;
        if (index_at(matrix->outer, middle) < row)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static inline double _Complex load_any(const void *values, cudaDataType type, int64_t i)
{
    switch (type) {
    case CUDA_R_8I: return ((const int8_t *)values)[i];
    case CUDA_R_16F: return float_of_half(((const uint16_t *)values)[i]);
    case CUDA_R_16BF: return float_of_bfloat(((const uint16_t *)values)[i]);
    case CUDA_R_32F: return ((const float *)values)[i];
    case CUDA_R_64F: return ((const double *)values)[i];
    case CUDA_C_32F: return ((const float _Complex *)values)[i];
    default: return ((const double _Complex *)values)[i];
    }
}

static inline void store_any(void *values, cudaDataType type, int64_t i, double _Complex value)
{
    switch (type) {
    case CUDA_R_16F: ((uint16_t *)values)[i] = half_of_float((float)value); break;
    case CUDA_R_16BF: ((uint16_t *)values)[i] = bfloat_of_float((float)value); break;
    case CUDA_R_32F: ((float *)values)[i] = (float)value; break;
    case CUDA_R_64F: ((double *)values)[i] = (double)value; break;
    case CUDA_C_32F: ((float _Complex *)values)[i] = (float _Complex)value; break;
    default: ((double _Complex *)values)[i] = value;
    }
}

#define Value float
#define CONJUGATE(value) (value)
#define NAME(name) name##_float
#include "libs/cusparse/arithmetic.def"

#define Value double
#define CONJUGATE(value) (value)
#define NAME(name) name##_double
#include "libs/cusparse/arithmetic.def"

#define Value float _Complex
#define CONJUGATE __builtin_conjf
#define NAME(name) name##_complex
#include "libs/cusparse/arithmetic.def"

#define Value double _Complex
#define CONJUGATE __builtin_conj
#define NAME(name) name##_double_complex
#include "libs/cusparse/arithmetic.def"

#define MIXED
#define Value double
#define CONJUGATE(value) (value)
#define NAME(name) name##_mixed
#include "libs/cusparse/arithmetic.def"

#define Value double _Complex
#define CONJUGATE __builtin_conj
#define NAME(name) name##_mixed_complex
#include "libs/cusparse/arithmetic.def"

const Arithmetic *arithmetic_of_product(const Equation *equation, cudaDataType type)
{
    static const struct {
        cudaDataType a, b, c, type;
    } mixtures[] = {
        {CUDA_R_8I, CUDA_R_8I, CUDA_R_32F, CUDA_R_32F},      {CUDA_R_16F, CUDA_R_16F, CUDA_R_32F, CUDA_R_32F},
        {CUDA_R_16BF, CUDA_R_16BF, CUDA_R_32F, CUDA_R_32F},  {CUDA_R_16F, CUDA_R_16F, CUDA_R_16F, CUDA_R_32F},
        {CUDA_R_16BF, CUDA_R_16BF, CUDA_R_16BF, CUDA_R_32F}, {CUDA_R_32F, CUDA_R_64F, CUDA_R_64F, CUDA_R_64F},
        {CUDA_R_32F, CUDA_C_32F, CUDA_C_32F, CUDA_C_32F},    {CUDA_R_64F, CUDA_C_64F, CUDA_C_64F, CUDA_C_64F},
    };
    cudaDataType a = equation->a.type, b = equation->b.type, c = equation->c.type;
    if (a == type && b == type && c == type)
        return arithmetic_of(type);
    /* Entry by entry, sums are kept in the result, where 16 bits would lose them. */
    if (c != type && !sparse_is_by_rows(&equation->a))
        return NULL;
    for (size_t i = 0; i < sizeof mixtures / sizeof *mixtures; i++)
        if (mixtures[i].a == a && mixtures[i].b == b && mixtures[i].c == c && mixtures[i].type == type)
            return type == CUDA_C_32F || type == CUDA_C_64F ? &arithmetic_mixed_complex : &arithmetic_mixed;
    return NULL;
}

const Arithmetic *arithmetic_of(cudaDataType type)
{
    static const Arithmetic *const by_type[] = {
        [CUDA_R_32F] = &arithmetic_float,
        [CUDA_R_64F] = &arithmetic_double,
        [CUDA_C_32F] = &arithmetic_complex,
        [CUDA_C_64F] = &arithmetic_double_complex,
    };
    return (unsigned)type < sizeof by_type / sizeof *by_type ? by_type[type] : NULL;
}
