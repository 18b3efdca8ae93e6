#include "libs/cufft/plan.h"

#include <stdlib.h>

size_t plan_batch_bytes(const Plan *plan)
{
    const Shape *shape = &plan->transform.shape;
    Layout spectra = layout_packed(shape, shape->domain != COMPLEX_TO_REAL, false);
    return spectra.counts[0] * spectra.strides[0] * (shape->is_double ? 16 : 8);
}

/* NULL when out of memory. */
static void *staged_batch(Plan *plan)
{
    const size_t alignment = _Alignof(cufftDoubleComplex); /* more than malloc gives on some 32-bit systems */
    Stage **link = &plan->stages;
    while (*link && (*link)->stream != plan->stream)
        link = &(*link)->next;
    if (!*link && (*link = malloc(sizeof **link + plan_batch_bytes(plan) + alignment)))
        **link = (Stage){plan->stream};
    return *link ? (*link)->room + -(uintptr_t)(*link)->room % alignment : NULL;
}

/* Either side may go through the plan's own array. If both do, the transform works in place there. */
static cufftResult run(Plan *plan, const Array theirs[2], const bool is_staged[2], bool is_inverse)
{
    const Shape *shape = &plan->transform.shape;
    void *staged = NULL;
    if (is_staged[INPUT] || is_staged[OUTPUT])
        REQUIRE(staged = staged_batch(plan), ALLOC_FAILED);
    Array used[2];
    Staging stagings[2];
    for (int side = INPUT; side <= OUTPUT; side++) {
        Array packed = {staged, layout_packed(shape, side == OUTPUT, true)};
        used[side] = is_staged[side] ? packed : theirs[side];
        stagings[side] =
            (Staging){shape->rank, theirs[side], packed, plan->format, side == OUTPUT, plan->callbacks[side]};
    }
    REQUIRE(!is_staged[INPUT] || !staging_submit(&stagings[INPUT], plan->stream), EXEC_FAILED);
    REQUIRE(!transform_submit(&plan->transform, &used[INPUT], &used[OUTPUT], is_inverse, plan->work_area, plan->stream),
            EXEC_FAILED);
    REQUIRE(!is_staged[OUTPUT] || !staging_submit(&stagings[OUTPUT], plan->stream), EXEC_FAILED);
    return CUFFT_SUCCESS;
}

cufftResult plan_execute(Plan *plan, void *input, void *output, int direction)
{
    const Shape *shape = &plan->transform.shape;
    REQUIRE(input && output && (direction == CUFFT_FORWARD || direction == CUFFT_INVERSE), INVALID_VALUE);
    REQUIRE(shape->domain != (direction == CUFFT_FORWARD ? COMPLEX_TO_REAL : REAL_TO_COMPLEX), INVALID_VALUE);
    REQUIRE(plan->work_area || !plan->transform.work_bytes, NO_WORKSPACE);

    Array theirs[2] = {{input, plan->layouts[INPUT]}, {output, plan->layouts[OUTPUT]}};
    bool is_staged[2];
    for (int side = INPUT; side <= OUTPUT; side++) {
        if (plan->is_packed && input == output)
            theirs[side].layout = layout_packed(shape, side == OUTPUT, true);
        is_staged[side] = plan->format > FORMAT_DOUBLE || plan->callbacks[side].function;
    }
    if (input == output && !is_staged[OUTPUT] &&
        !layouts_coincide(shape, &theirs[INPUT].layout, &theirs[OUTPUT].layout))
        is_staged[INPUT] = true;
    return run(plan, theirs, is_staged, direction == CUFFT_INVERSE);
}

static size_t complex_bytes(Format format) { return format == FORMAT_DOUBLE ? 16 : format == FORMAT_FLOAT ? 8 : 4; }

cufftResult cufftXtExec(cufftHandle handle, void *input, void *output, int direction)
{
    Plan *plan = plan_find_made(handle);
    REQUIRE(plan && !plan->device_count, INVALID_PLAN);
    REQUIRE(((uintptr_t)input | (uintptr_t)output) % complex_bytes(plan->format) == 0, INVALID_VALUE);
    return plan_execute(plan, input, output, direction);
}

/* As on a GPU, the plan says what the arrays hold, and a function's name only gives the direction. */
#define EXECUTORS(R, C, Real, Complex)                                                                                 \
    cufftResult cufftExec##C##2##C(cufftHandle handle, Complex *input, Complex *output, int direction)                 \
    {                                                                                                                  \
        return cufftXtExec(handle, input, output, direction);                                                          \
    }                                                                                                                  \
    cufftResult cufftExec##R##2##C(cufftHandle handle, Real *input, Complex *output)                                   \
    {                                                                                                                  \
        return cufftXtExec(handle, input, output, CUFFT_FORWARD);                                                      \
    }                                                                                                                  \
    cufftResult cufftExec##C##2##R(cufftHandle handle, Complex *input, Real *output)                                   \
    {                                                                                                                  \
        return cufftXtExec(handle, input, output, CUFFT_INVERSE);                                                      \
    }

EXECUTORS(R, C, cufftReal, cufftComplex)
EXECUTORS(D, Z, cufftDoubleReal, cufftDoubleComplex)
