#include "libs/cufft/plan.h"

#include "libs/common/objects.h"

#include <stdlib.h>

/* A handle is an index here, and never 0. */
static struct {
    atomic_flag lock;
    Plan **plans;
    int size, first_free;
} handles = {ATOMIC_FLAG_INIT, .first_free = 1};

static cufftHandle add_handle(Plan *plan)
{
    int handle = handles.first_free;
    while (handle < handles.size && handles.plans[handle])
        handle++;
    if (handle >= handles.size) {
        Plan **grown = realloc(handles.plans, 2 * (size_t)handle * sizeof *grown);
        if (!grown)
            return 0;
        for (handles.plans = grown; handles.size < 2 * handle; handles.size++)
            grown[handles.size] = NULL;
    }
    handles.plans[handle] = plan;
    handles.first_free = handle + 1;
    return handle;
}

Plan *plan_find(cufftHandle handle)
{
    library_lock(&handles.lock);
    Plan *plan = handle > 0 && handle < handles.size ? handles.plans[handle] : NULL;
    library_unlock(&handles.lock);
    return plan;
}

Plan *plan_find_made(cufftHandle handle)
{
    Plan *plan = plan_find(handle);
    return plan && plan->is_made ? plan : NULL;
}

cufftResult cufftCreate(cufftHandle *handle)
{
    int device;
    REQUIRE(handle, INVALID_VALUE);
    REQUIRE(!cudaGetDevice(&device), SETUP_FAILED);
    Plan *plan = malloc(sizeof *plan);
    REQUIRE(plan, ALLOC_FAILED);
    *plan = (Plan){device};
    library_lock(&handles.lock);
    *handle = add_handle(plan);
    library_unlock(&handles.lock);
    if (!*handle)
        free(plan);
    return *handle ? CUFFT_SUCCESS : CUFFT_ALLOC_FAILED;
}

cufftResult cufftDestroy(cufftHandle handle)
{
    if (handle == CUFFT_PLAN_NULL)
        return CUFFT_SUCCESS;
    Plan *plan = plan_find(handle);
    REQUIRE(plan, INVALID_PLAN);
    library_lock(&handles.lock);
    handles.plans[handle] = NULL;
    if (handle < handles.first_free)
        handles.first_free = handle;
    library_unlock(&handles.lock);

    if (plan->is_made) {
        library_drain(plan->device);
        transform_destroy(&plan->transform);
    }
    free(plan->own_work_area);
    free(plan->gathered);
    for (Stage *stage = plan->stages, *next; stage; stage = next) {
        next = stage->next;
        free(stage);
    }
    free(plan);
    return CUFFT_SUCCESS;
}

cufftResult cufftGetVersion(int *version)
{
    REQUIRE(version, INVALID_VALUE);
    *version = CUFFT_VERSION;
    return CUFFT_SUCCESS;
}

cufftResult cufftGetProperty(libraryPropertyType property, int *value)
{
    REQUIRE(value, INVALID_VALUE);
    REQUIRE(library_version_part(CUFFT_VERSION, property, value), INVALID_TYPE);
    return CUFFT_SUCCESS;
}

cufftResult cufftSetStream(cufftHandle handle, cudaStream_t stream)
{
    Plan *plan = plan_find(handle);
    REQUIRE(plan, INVALID_PLAN);
    plan->stream = stream;
    return CUFFT_SUCCESS;
}

cufftResult cufftSetAutoAllocation(cufftHandle handle, int allocates)
{
    Plan *plan = plan_find(handle);
    REQUIRE(plan, INVALID_PLAN);
    plan->leaves_allocation = !allocates;
    return CUFFT_SUCCESS;
}

cufftResult cufftSetCompatibilityMode(cufftHandle handle, cufftCompatibility mode)
{
    REQUIRE(plan_find(handle), INVALID_PLAN);
    REQUIRE(mode == CUFFT_COMPATIBILITY_FFTW_PADDING, NOT_SUPPORTED);
    return CUFFT_SUCCESS;
}

cufftResult cufftSetWorkArea(cufftHandle handle, void *work_area)
{
    Plan *plan = plan_find(handle);
    REQUIRE(plan, INVALID_PLAN);
    plan->work_area = work_area;
    return CUFFT_SUCCESS;
}

/* The area is always the least that the plan can do with. */
/* NOLINTNEXTLINE(readability-non-const-parameter): cuFFT's signature */
cufftResult cufftXtSetWorkAreaPolicy(cufftHandle handle, cufftXtWorkAreaPolicy policy, size_t *work_size)
{
    (void)work_size;
    REQUIRE(plan_find(handle), INVALID_PLAN);
    REQUIRE(policy == CUFFT_WORKAREA_MINIMAL, NOT_SUPPORTED);
    return CUFFT_SUCCESS;
}

/* Properties guide how a GPU's plan is compiled, so they are only kept. */
static cufftResult find_property(cufftHandle handle, cufftProperty property, bool to_change, long long **place)
{
    Plan *plan = plan_find(handle);
    REQUIRE(plan, INVALID_PLAN);
    REQUIRE(property >= 1 && (int)property <= PROPERTY_COUNT, INVALID_VALUE);
    REQUIRE(!to_change || !plan->is_made, NOT_SUPPORTED);
    *place = &plan->properties[property - 1];
    return CUFFT_SUCCESS;
}

cufftResult cufftSetPlanPropertyInt64(cufftHandle handle, cufftProperty property, long long value)
{
    long long *place;
    cufftResult result = find_property(handle, property, true, &place);
    if (!result)
        *place = value;
    return result;
}

cufftResult cufftGetPlanPropertyInt64(cufftHandle handle, cufftProperty property, long long *value)
{
    long long *place;
    REQUIRE(value, INVALID_VALUE);
    cufftResult result = find_property(handle, property, false, &place);
    if (!result)
        *value = *place;
    return result;
}

cufftResult cufftResetPlanProperty(cufftHandle handle, cufftProperty property)
{
    return cufftSetPlanPropertyInt64(handle, property, 0);
}

static cufftResult find_callback(cufftHandle handle, cufftXtCallbackType type, Callback **callback)
{
    Plan *plan = plan_find_made(handle);
    REQUIRE(plan, INVALID_PLAN);
    REQUIRE(!plan->device_count, NOT_SUPPORTED);
    int side = type >= CUFFT_CB_ST_COMPLEX ? OUTPUT : INPUT;
    unsigned fitting = side * CUFFT_CB_ST_COMPLEX + plan->layouts[side].is_real * CUFFT_CB_LD_REAL + plan->format;
    REQUIRE(plan->format <= FORMAT_DOUBLE && type == fitting, INVALID_TYPE);
    *callback = &plan->callbacks[side];
    return CUFFT_SUCCESS;
}

cufftResult cufftXtSetCallback(cufftHandle handle, void **functions, cufftXtCallbackType type, void **contexts)
{
    Callback *callback;
    REQUIRE(functions, INVALID_VALUE);
    cufftResult result = find_callback(handle, type, &callback);
    if (!result)
        *callback = (Callback){functions[0], contexts ? contexts[0] : NULL};
    return result;
}

cufftResult cufftXtClearCallback(cufftHandle handle, cufftXtCallbackType type)
{
    return cufftXtSetCallback(handle, &(void *){NULL}, type, NULL);
}

cufftResult cufftXtSetCallbackSharedSize(cufftHandle handle, cufftXtCallbackType type, size_t bytes)
{
    enum { MOST_SHARED_BYTES = 16384 };
    Callback *callback;
    REQUIRE(bytes <= MOST_SHARED_BYTES, ALLOC_FAILED);
    cufftResult result = find_callback(handle, type, &callback);
    if (!result)
        callback->shared_bytes = bytes;
    return result;
}
