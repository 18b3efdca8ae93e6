#include "libs/cusparse/sparse.h"

#include <string.h>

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
