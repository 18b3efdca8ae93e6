#include "libs/cufft/staging.h"

#include "libs/common/halves.h"

#include <cufftXt.h>
#include <string.h>

enum { ELEMENTS_WORTH_A_CORE = 8192 };

/* `value` is in the packed array. */
typedef void Caller(void *function, void *array, size_t index, void *value, void *context, void *shared);

Caller call_load_complex, call_load_double_complex, call_store_complex, call_store_double_complex;

#define REAL_CALLERS(name, Real, letter)                                                                               \
    static void call_load_##name(void *function, void *array, size_t index, void *value, void *context, void *shared)  \
    {                                                                                                                  \
        *(Real *)value = ((cufftCallbackLoad##letter)function)(array, index, context, shared);                         \
    }                                                                                                                  \
    static void call_store_##name(void *function, void *array, size_t index, void *value, void *context, void *shared) \
    {                                                                                                                  \
        ((cufftCallbackStore##letter)function)(array, index, *(Real *)value, context, shared);                         \
    }

REAL_CALLERS(real, float, R)
REAL_CALLERS(double, double, D)

static Caller *caller_of(const Staging *staging)
{
    static Caller *const callers[2][2][2] = {
        {{call_load_complex, call_load_double_complex}, {call_load_real, call_load_double}},
        {{call_store_complex, call_store_double_complex}, {call_store_real, call_store_double}},
    };
    return callers[staging->is_outward][staging->theirs.layout.is_real][staging->format == FORMAT_DOUBLE];
}

static void copy_number(const Staging *staging, size_t index, void *packed)
{
    bool is_outward = staging->is_outward;
    if (staging->format >= FORMAT_HALF) {
        bool is_half = staging->format == FORMAT_HALF;
        uint16_t *theirs = (uint16_t *)staging->theirs.start + index;
        float *value = packed;
        if (is_outward)
            *theirs = is_half ? half_of_float(*value) : bfloat_of_float(*value);
        else
            *value = is_half ? float_of_half(*theirs) : float_of_bfloat(*theirs);
    } else {
        size_t size = staging->format == FORMAT_DOUBLE ? 8 : 4;
        void *theirs = (char *)staging->theirs.start + index * size;
        memcpy(is_outward ? theirs : packed, is_outward ? packed : theirs, size);
    }
}

static void copy_row(const Staging *staging, size_t row, size_t first, size_t end, void *shared)
{
    const Layout *theirs = &staging->theirs.layout, *packed = &staging->packed.layout;
    size_t their_row = 0, packed_row = 0;
    for (int axis = staging->rank - 1; axis >= 0; row /= theirs->counts[axis--]) {
        their_row += row % theirs->counts[axis] * theirs->strides[axis];
        packed_row += row % theirs->counts[axis] * packed->strides[axis];
    }
    size_t numbers = theirs->is_real ? 1 : 2, size = staging->format == FORMAT_DOUBLE ? 8 : 4;
    Caller *call = caller_of(staging);
    for (size_t i = first; i < end; i++) {
        size_t index = their_row + i * theirs->strides[staging->rank];
        char *value = (char *)staging->packed.start + (packed_row + i) * numbers * size;
        if (staging->callback.function)
            call(staging->callback.function, staging->theirs.start, index, value, staging->callback.context, shared);
        else
            for (size_t part = 0; part < numbers; part++)
                copy_number(staging, index * numbers + part, value + part * size);
    }
}

static size_t element_count(const Staging *staging)
{
    size_t count = 1;
    for (int axis = 0; axis <= staging->rank; axis++)
        count *= staging->theirs.layout.counts[axis];
    return count;
}

static void copy_part(const void *arguments, LibraryPart part)
{
    const Staging *staging = arguments;
    size_t width = staging->theirs.layout.counts[staging->rank];
    LibraryRange share = library_share(element_count(staging), 16, part);
    for (size_t at = share.first, end = share.first + share.count; at < end;) {
        size_t first = at % width, count = end - at < width - first ? end - at : width - first;
        copy_row(staging, at / width, first, first + count, part.scratch);
        at += count;
    }
}

cudaError_t staging_submit(const Staging *staging, cudaStream_t stream)
{
    uint32_t parts = library_parts(element_count(staging), ELEMENTS_WORTH_A_CORE);
    return library_submit(stream,
                          &(LibraryWork){copy_part, staging, sizeof *staging, parts, staging->callback.shared_bytes});
}
