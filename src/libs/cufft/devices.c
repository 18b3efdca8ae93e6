/* devices.c: complex transforms over several devices. All devices share the same cores, so the pieces of an array are
 * joined, transformed as one and parted again.
 *
 * A batch is parted by transforms. A single transform is parted along its first axis, and each execution changes that
 * to the second axis ("shuffled") or back. With only one axis, shuffled order is natural order. */
#include "libs/common/objects.h"
#include "libs/cufft/plan.h"

#include <stdlib.h>

/* One device's piece: `rows` runs of `bytes`, which lie `pitch` apart in the whole array. */
typedef struct {
    size_t start, bytes, pitch, rows;
} Piece;

static Piece piece_of(const Plan *plan, bool is_shuffled, int index)
{
    const Shape *shape = &plan->transform.shape;
    int axis = shape->lengths[0] > 1 ? 0 : is_shuffled && shape->rank > 1 ? 2 : 1;
    size_t slice = plan->layouts[INPUT].strides[axis] * (shape->is_double ? 16 : 8), length = shape->lengths[axis];
    LibraryRange share = library_share(length, 1, (LibraryPart){index, plan->device_count});
    return (Piece){share.first * slice, share.count * slice, length * slice, axis == 2 ? shape->lengths[1] : 1};
}

static bool is_shuffled(const cudaLibXtDesc *array) { return array->subFormat == CUFFT_XT_FORMAT_INPLACE_SHUFFLED; }

static Plan *find_spread(cufftHandle handle)
{
    Plan *plan = plan_find_made(handle);
    return plan && plan->device_count ? plan : NULL;
}

static void drain(const Plan *plan)
{
    cudaDeviceSynchronize();
    for (int i = 0; i < plan->device_count; i++)
        library_drain(plan->devices[i]);
}

static cufftResult copy(const Plan *plan, const cudaLibXtDesc *array, char *whole, bool is_joining)
{
    drain(plan);
    cudaError_t error = cudaSuccess;
    for (int i = 0; i < plan->device_count && !error; i++) {
        Piece piece = piece_of(plan, is_shuffled(array), i);
        void *own = array->descriptor->data[i], *in_whole = whole + piece.start;
        error = is_joining
                    ? cudaMemcpy2D(in_whole, piece.pitch, own, piece.bytes, piece.bytes, piece.rows, cudaMemcpyDefault)
                    : cudaMemcpy2D(own, piece.bytes, in_whole, piece.pitch, piece.bytes, piece.rows, cudaMemcpyDefault);
    }
    drain(plan);
    return error ? CUFFT_INTERNAL_ERROR : CUFFT_SUCCESS;
}

static cufftResult join(Plan *plan, const cudaLibXtDesc *array)
{
    if (!plan->gathered)
        REQUIRE(plan->gathered = malloc(plan_batch_bytes(plan)), ALLOC_FAILED);
    return copy(plan, array, plan->gathered, true);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): cuFFT's signature */
cufftResult cufftXtSetGPUs(cufftHandle handle, int count, int *devices)
{
    Plan *plan = plan_find(handle);
    int present = 0;
    REQUIRE(plan && !plan->is_made, INVALID_PLAN);
    REQUIRE(devices && count >= 2 && count <= MAX_CUDA_DESCRIPTOR_GPUS, INVALID_VALUE);
    cudaGetDeviceCount(&present);
    for (int i = 0; i < count; i++) {
        REQUIRE(devices[i] >= 0 && devices[i] < present, INVALID_DEVICE);
        plan->devices[i] = devices[i];
    }
    plan->device_count = count;
    return CUFFT_SUCCESS;
}

/* Such a plan asks for areas of no size. */
cufftResult cufftXtSetWorkArea(cufftHandle handle, void **work_areas)
{
    REQUIRE(find_spread(handle), INVALID_PLAN);
    REQUIRE(work_areas, INVALID_VALUE);
    return CUFFT_SUCCESS;
}

cufftResult cufftXtFree(cudaLibXtDesc *array)
{
    REQUIRE(array, INVALID_VALUE);
    for (int i = 0; i < array->descriptor->nGPUs; i++)
        cudaFree(array->descriptor->data[i]);
    free(array);
    return CUFFT_SUCCESS;
}

cufftResult cufftXtMalloc(cufftHandle handle, cudaLibXtDesc **array, cufftXtSubFormat format)
{
    const Plan *plan = find_spread(handle);
    REQUIRE(plan, INVALID_PLAN);
    REQUIRE(array && (unsigned)format <= CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED, INVALID_VALUE);
    struct {
        cudaLibXtDesc outer;
        cudaXtDesc pieces;
    } *both = malloc(sizeof *both);
    REQUIRE(both, ALLOC_FAILED);
    both->outer = (cudaLibXtDesc){CUDA_XT_DESCRIPTOR_VERSION, &both->pieces, LIB_FORMAT_CUFFT, format};
    both->pieces = (cudaXtDesc){CUDA_XT_DESCRIPTOR_VERSION, plan->device_count};

    cudaError_t error = cudaSuccess;
    for (int i = 0; i < plan->device_count && !error; i++) {
        Piece natural = piece_of(plan, false, i), shuffled = piece_of(plan, true, i);
        size_t shuffled_bytes = shuffled.bytes * shuffled.rows;
        both->pieces.GPUs[i] = plan->devices[i];
        both->pieces.size[i] = natural.bytes > shuffled_bytes ? natural.bytes : shuffled_bytes;
        int before = library_enter_device(plan->devices[i]);
        error = cudaMalloc(&both->pieces.data[i], both->pieces.size[i]);
        library_enter_device(before);
    }
    if (error)
        cufftXtFree(&both->outer);
    else
        *array = &both->outer;
    return error ? CUFFT_ALLOC_FAILED : CUFFT_SUCCESS;
}

cufftResult cufftXtMemcpy(cufftHandle handle, void *to, void *from, cufftXtCopyType type)
{
    Plan *plan = find_spread(handle);
    REQUIRE(plan, INVALID_PLAN);
    REQUIRE(to && from && (unsigned)type < CUFFT_COPY_UNDEFINED, INVALID_VALUE);
    if (type == CUFFT_COPY_HOST_TO_DEVICE)
        return copy(plan, to, from, false);
    if (type == CUFFT_COPY_DEVICE_TO_HOST)
        return copy(plan, from, to, true);
    cufftResult result = join(plan, from);
    return result ? result : copy(plan, to, plan->gathered, false);
}

cufftResult cufftXtExecDescriptor(cufftHandle handle, cudaLibXtDesc *input, cudaLibXtDesc *output, int direction)
{
    Plan *plan = find_spread(handle);
    REQUIRE(plan, INVALID_PLAN);
    REQUIRE(input && output, INVALID_VALUE);
    cufftResult result = join(plan, input);
    if (result || (result = plan_execute(plan, plan->gathered, plan->gathered, direction)))
        return result;
    if (plan->transform.shape.lengths[0] == 1)
        output->subFormat = input->subFormat >= CUFFT_XT_FORMAT_INPLACE_SHUFFLED ? CUFFT_XT_FORMAT_INPLACE
                                                                                 : CUFFT_XT_FORMAT_INPLACE_SHUFFLED;
    return copy(plan, output, plan->gathered, false);
}

cufftResult cufftXtExecDescriptorC2C(cufftHandle handle, cudaLibXtDesc *input, cudaLibXtDesc *output, int direction)
{
    return cufftXtExecDescriptor(handle, input, output, direction);
}

cufftResult cufftXtExecDescriptorZ2Z(cufftHandle handle, cudaLibXtDesc *input, cudaLibXtDesc *output, int direction)
{
    return cufftXtExecDescriptor(handle, input, output, direction);
}
