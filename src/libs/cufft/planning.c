/* planning.c: the many ways to describe a transform. Each becomes a Request, which is measured or made into a plan. */
#include "libs/cufft/plan.h"

#include <stdlib.h>

/* Far beyond any memory, and far from overflow. */
#define MOST_ELEMENTS (1LL << (sizeof(size_t) > 4 ? 40 : 25))

enum { WORK_AREA_ALIGNMENT = 64 };

typedef struct {
    bool is_given;
    long long sizes[MOST_RANK], stride, distance;
} Embedding;

typedef struct {
    cufftResult fault;
    int rank;
    long long sizes[MOST_RANK], batch;
    Domain domain;
    Format format;
    Embedding sides[2];
} Request;

static Request typed(cufftType type, Request request)
{
    static const cufftType types[][3] = {
        [FORMAT_FLOAT] = {[COMPLEX_TO_COMPLEX] = CUFFT_C2C, CUFFT_R2C, CUFFT_C2R},
        [FORMAT_DOUBLE] = {[COMPLEX_TO_COMPLEX] = CUFFT_Z2Z, CUFFT_D2Z, CUFFT_Z2D},
    };
    for (request.format = FORMAT_FLOAT; request.format <= FORMAT_DOUBLE; request.format++)
        for (request.domain = COMPLEX_TO_COMPLEX; request.domain <= COMPLEX_TO_REAL; request.domain++)
            if (type == types[request.format][request.domain])
                return request;
    return (Request){CUFFT_INVALID_TYPE};
}

static Request with_data_types(cudaDataType input, cudaDataType output, cudaDataType execution, Request request)
{
    static const struct {
        cudaDataType real, complex;
    } types[] = {
        [FORMAT_FLOAT] = {CUDA_R_32F, CUDA_C_32F},
        [FORMAT_DOUBLE] = {CUDA_R_64F, CUDA_C_64F},
        [FORMAT_HALF] = {CUDA_R_16F, CUDA_C_16F},
        [FORMAT_BFLOAT] = {CUDA_R_16BF, CUDA_C_16BF},
    };
    for (request.format = FORMAT_FLOAT; request.format <= FORMAT_BFLOAT; request.format++) {
        cudaDataType real = types[request.format].real, complex = types[request.format].complex;
        request.domain = input == real ? REAL_TO_COMPLEX : output == real ? COMPLEX_TO_REAL : COMPLEX_TO_COMPLEX;
        bool fits = input == complex ? output == complex || output == real : input == real && output == complex;
        if (fits && (execution == complex || execution == real))
            return request;
    }
    return (Request){CUFFT_INVALID_TYPE};
}

#define DESCRIBE_MANY(name, Int)                                                                                       \
    static Request name(int rank, const Int *sizes, const Int *input_sizes, Int input_stride, Int input_distance,      \
                        const Int *output_sizes, Int output_stride, Int output_distance, Int batch)                    \
    {                                                                                                                  \
        if (rank < 1 || rank > MOST_RANK || !sizes || !input_sizes != !output_sizes)                                   \
            return (Request){CUFFT_INVALID_VALUE};                                                                     \
        bool is_given = input_sizes;                                                                                   \
        Request request = {.rank = rank,                                                                               \
                           .batch = batch,                                                                             \
                           .sides = {{is_given, {0}, input_stride, input_distance},                                    \
                                     {is_given, {0}, output_stride, output_distance}}};                                \
        for (int i = 0; i < rank; i++) {                                                                               \
            request.sizes[i] = sizes[i];                                                                               \
            request.sides[INPUT].sizes[i] = is_given ? input_sizes[i] : 0;                                             \
            request.sides[OUTPUT].sizes[i] = is_given ? output_sizes[i] : 0;                                           \
        }                                                                                                              \
        return request;                                                                                                \
    }

DESCRIBE_MANY(many, int)
DESCRIBE_MANY(many_long, long long)

static bool multiply_within_limit(long long *product, long long factor)
{
    return factor >= 1 && !__builtin_mul_overflow(*product, factor, product) && *product <= MOST_ELEMENTS;
}

static cufftResult embed(const Embedding *embedding, int rank, Layout *layout)
{
    long long stride = 1;
    REQUIRE(multiply_within_limit(&stride, embedding->stride), INVALID_VALUE);
    REQUIRE(layout->counts[0] == 1 || (embedding->distance >= 1 && embedding->distance <= MOST_ELEMENTS),
            INVALID_VALUE);
    layout->strides[0] = embedding->distance;
    for (int axis = rank; axis >= 1; axis--) {
        layout->strides[axis] = stride;
        if (!stride || !embedding->sizes[axis - 1]) /* a GPU takes 0 at its word, so the rows coincide */
            stride = 0;
        else
            REQUIRE(axis == 1 || multiply_within_limit(&stride, embedding->sizes[axis - 1]), INVALID_VALUE);
    }
    return CUFFT_SUCCESS;
}

/* A plan over several devices reports a size for each, and needs nothing of any. */
static cufftResult report_work_size(const Plan *plan, size_t *work_size)
{
    REQUIRE(work_size, INVALID_VALUE);
    *work_size = plan->transform.work_bytes;
    for (int i = 0; i < plan->device_count; i++)
        work_size[i] = 0;
    return CUFFT_SUCCESS;
}

/* Fills in all of a plan that costs nothing. */
static cufftResult sketch(Plan *plan, const Request *request, size_t *work_size)
{
    if (request->fault)
        return request->fault;
    Shape shape = {request->rank, {request->batch}, request->domain, request->format == FORMAT_DOUBLE};
    long long elements = 1;
    REQUIRE(multiply_within_limit(&elements, request->batch), INVALID_SIZE);
    for (int i = 0; i < request->rank; i++) {
        long long size = request->sizes[i];
        REQUIRE(multiply_within_limit(&elements, size), INVALID_SIZE);
        REQUIRE(request->format <= FORMAT_DOUBLE || !(size & (size - 1)), NOT_SUPPORTED);
        shape.lengths[i + 1] = size;
    }
    plan->format = request->format;
    plan->is_packed = !request->sides[INPUT].is_given;
    for (int side = INPUT; side <= OUTPUT; side++) {
        plan->layouts[side] = layout_packed(&shape, side == OUTPUT, false);
        cufftResult result =
            plan->is_packed ? CUFFT_SUCCESS : embed(&request->sides[side], shape.rank, &plan->layouts[side]);
        if (result)
            return result;
    }
    REQUIRE(!plan->device_count ||
                (plan->is_packed && shape.domain == COMPLEX_TO_COMPLEX && plan->format <= FORMAT_DOUBLE),
            NOT_SUPPORTED);
    plan->transform = transform_sketch(&shape, &plan->layouts[INPUT], &plan->layouts[OUTPUT]);
    return report_work_size(plan, work_size);
}

static cufftResult estimate(Request request, size_t *work_size) { return sketch(&(Plan){0}, &request, work_size); }

static cufftResult measure(cufftHandle handle, Request request, size_t *work_size)
{
    const Plan *plan = plan_find(handle);
    REQUIRE(plan, INVALID_PLAN);
    Plan copy = *plan;
    return sketch(&copy, &request, work_size);
}

/* Planning a transform that no memory could hold would take long to fail. */
static bool could_fit(const Plan *plan)
{
    size_t total = 0;
    const Shape *shape = &plan->transform.shape;
    return plan_batch_bytes(plan) / shape->lengths[0] < 1U << 26 ||
           (!cudaMemGetInfo(NULL, &total) && plan_batch_bytes(plan) / shape->lengths[0] < total);
}

static cufftResult make(cufftHandle handle, Request request, size_t *work_size)
{
    Plan *plan = plan_find(handle);
    REQUIRE(plan && !plan->is_made, INVALID_PLAN);
    cufftResult result = sketch(plan, &request, work_size);
    if (result)
        return result;
    REQUIRE(could_fit(plan), ALLOC_FAILED);
    if (plan->transform.work_bytes && (!plan->leaves_allocation || plan->device_count)) {
        free(plan->own_work_area);
        plan->own_work_area = malloc(plan->transform.work_bytes + WORK_AREA_ALIGNMENT);
        REQUIRE(plan->own_work_area, ALLOC_FAILED);
        plan->work_area = __builtin_align_up(plan->own_work_area, WORK_AREA_ALIGNMENT);
    }
    plan->is_made = transform_make_tables(&plan->transform);
    if (!plan->is_made)
        transform_destroy(&plan->transform);
    return plan->is_made ? CUFFT_SUCCESS : CUFFT_ALLOC_FAILED;
}

static cufftResult create(cufftHandle *handle, Request request)
{
    size_t work_size;
    cufftResult result = cufftCreate(handle);
    if (!result && (result = make(*handle, request, &work_size))) {
        cufftDestroy(*handle);
        *handle = 0; /* The next plan gets its number, and the program may still destroy this one. */
    }
    return result;
}

#define FOR_HANDLES(name, request, ...)                                                                                \
    cufftResult cufftMakePlan##name(cufftHandle handle, __VA_ARGS__, size_t *work_size)                                \
    {                                                                                                                  \
        return make(handle, typed(type, request), work_size);                                                          \
    }                                                                                                                  \
    cufftResult cufftGetSize##name(cufftHandle handle, __VA_ARGS__, size_t *work_size)                                 \
    {                                                                                                                  \
        return measure(handle, typed(type, request), work_size);                                                       \
    }

#define EVERY_WAY(name, request, ...)                                                                                  \
    FOR_HANDLES(name, request, __VA_ARGS__)                                                                            \
    cufftResult cufftPlan##name(cufftHandle *handle, __VA_ARGS__) { return create(handle, typed(type, request)); }     \
    cufftResult cufftEstimate##name(__VA_ARGS__, size_t *work_size)                                                    \
    {                                                                                                                  \
        return estimate(typed(type, request), work_size);                                                              \
    }

#define MANY rank, sizes, input_sizes, input_stride, input_distance, output_sizes, output_stride, output_distance, batch

EVERY_WAY(1d, ((Request){.rank = 1, {nx}, batch}), int nx, cufftType type, int batch)
EVERY_WAY(2d, ((Request){.rank = 2, {nx, ny}, 1}), int nx, int ny, cufftType type)
EVERY_WAY(3d, ((Request){.rank = 3, {nx, ny, nz}, 1}), int nx, int ny, int nz, cufftType type)
EVERY_WAY(Many, many(MANY), WARPCC_CUFFT_MANY(int))
FOR_HANDLES(Many64, many_long(MANY), WARPCC_CUFFT_MANY(long long))

cufftResult cufftXtMakePlanMany(cufftHandle handle, WARPCC_CUFFT_TYPED)
{
    return make(handle, with_data_types(input_type, output_type, execution_type, many_long(MANY)), work_size);
}

cufftResult cufftXtGetSizeMany(cufftHandle handle, WARPCC_CUFFT_TYPED)
{
    return measure(handle, with_data_types(input_type, output_type, execution_type, many_long(MANY)), work_size);
}

cufftResult cufftGetSize(cufftHandle handle, size_t *work_size)
{
    const Plan *plan = plan_find_made(handle);
    REQUIRE(plan, INVALID_PLAN);
    return report_work_size(plan, work_size);
}
