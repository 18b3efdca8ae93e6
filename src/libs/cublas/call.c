#include "libs/cublas/call.h"

#include "libs/cublas/cpu/blas.h"
#include "libs/cublas/formats.h"
#include "libs/cublas/routines.h"
#include "libs/cublas/typed/workers.h"

#include <cuda_runtime_api.h>
#include <string.h>

enum {
    GRAIN_BYTES = 256 * 1024, /* the least work that is worth another core */
    AMPLE_ITEMS = 8,          /* for each core: with that many, it hardly matters that some cores get one more */
};

static cublasStatus_t copy_scalar(Scalar *scalar, cublasPointerMode_t mode)
{
    REQUIRE(scalar->at, INVALID_VALUE);
    if (mode == CUBLAS_POINTER_MODE_HOST && !scalar->is_copied) {
        memcpy(scalar->copy, scalar->at, format_of(scalar->type).bytes);
        scalar->is_copied = true;
    }
    return CUBLAS_STATUS_SUCCESS;
}

static uint32_t common_divisor(uint32_t a, uint32_t b) { return b ? common_divisor(b, a % b) : a; }

/* Decides how many pieces each item is cut into. Returns the number of parts, among which all pieces are shared. */
static uint32_t plan(Call *call, unsigned flags, uint64_t cost)
{
    uint32_t parts = library_parts(cost * call->batch, GRAIN_BYTES);
    call->pieces = 1;
    if (parts == 1)
        return 1;
    /* With an increment of 0, every piece would write the same element. */
    bool splits = flags & SPLITS && !(flags & HAS_Y && !(call->x.step && call->y.step)) &&
                  !(call->routine == MIXED_GEMV && !call->y.step);
    if (flags & GATHERS && parts > MAX_REDUCTION_PIECES)
        parts = MAX_REDUCTION_PIECES;
    if (splits && call->batch < AMPLE_ITEMS * parts)
        call->pieces = parts / common_divisor(parts, call->batch);
    return call->batch * call->pieces < parts ? call->batch : parts;
}

static LibraryFunction *workers_for(cudaDataType type)
{
    switch (type) {
    case CUDA_R_32F: return work_on_floats;
    case CUDA_R_64F: return work_on_doubles;
    case CUDA_C_32F: return work_on_complex_floats;
    default: return work_on_complex_doubles;
    }
}

static cublasStatus_t launch(const Route *route, const Call *call, size_t size, uint32_t parts, bool is_brief)
{
    bool answers_host = routine_flags(call->routine) & ANSWERS && route->pointer_mode == CUBLAS_POINTER_MODE_HOST;
    LibraryWork work = {workers_for(call->type),      call,    size, parts, WORKER_SCRATCH_BYTES + BLAS_BUFFER_BYTES,
                        route->waits || answers_host, is_brief};
    return library_submit(route->stream, &work) ? CUBLAS_STATUS_EXECUTION_FAILED : CUBLAS_STATUS_SUCCESS;
}

bool call_is_possible(void) { return !cudaGetDevice(&(int){0}) && blas_is_present(); }

cublasStatus_t call_submit(const Route *route, Call *call)
{
    REQUIRE(route, NOT_INITIALIZED);
    if (!call->is_batched)
        call->batch = 1;
    CHECK(routine_check(call));
    return call_submit_checked(route, call);
}

cublasStatus_t call_submit_checked(const Route *route, Call *call)
{
    uint64_t cost = routine_cost(call);
    if (!cost || !call->batch)
        return CUBLAS_STATUS_SUCCESS;
    unsigned flags = routine_flags(call->routine);
    REQUIRE(blas_is_present(), NOT_INITIALIZED);
    REQUIRE(call->result.at || !(flags & ANSWERS), INVALID_VALUE);
    if (flags & HAS_ALPHA)
        CHECK(copy_scalar(&call->alpha, route->pointer_mode));
    if (flags & HAS_BETA && (call->beta.at || call->routine != GEAM)) /* geam takes no beta for 0 */
        CHECK(copy_scalar(&call->beta, route->pointer_mode));
    uint32_t parts = plan(call, flags, cost);
    bool is_brief = cost * call->batch < 2 * GRAIN_BYTES;

    if (flags & GATHERS && call->pieces > 1) {
        ReductionCall reduction = {*call};
        return launch(route, &reduction.call, sizeof reduction, parts, false);
    }
    if (call->routine == ROTM && route->pointer_mode == CUBLAS_POINTER_MODE_HOST) {
        REQUIRE(call->a.at, INVALID_VALUE);
        RotmCall rotm = {*call};
        memcpy(rotm.matrix, call->a.at, sizeof rotm.matrix / sizeof *rotm.matrix * format_of(call->type).bytes);
        rotm.call.a.at = NULL;
        return launch(route, &rotm.call, sizeof rotm, parts, is_brief);
    }
    return launch(route, call, call->routine == LT_MATMUL ? sizeof(MatmulCall) : sizeof *call, parts, is_brief);
}
