/* A library's work is cut into parts, ordered on its stream, and replayed by graphs. Its conversions round well. */
#include "libs/common/halves.h"
#include "libs/common/library.h"

#include <cuda_runtime_api.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) ((condition) ? (void)0 : (printf("line %d: %s\n", __LINE__, #condition), exit(1)))

enum { COUNT = 1000 };

typedef struct {
    int *values;
    int factor, addend;
} Update;

static void update(const void *arguments, LibraryPart part)
{
    const Update *job = arguments;
    LibraryRange share = library_share(COUNT, 16, part);
    int *copy = part.scratch;
    memcpy(copy, job->values + share.first, share.count * sizeof(int));
    for (uint64_t i = 0; i < share.count; i++)
        job->values[share.first + i] = copy[i] * job->factor + job->addend;
}

static cudaError_t submit(cudaStream_t stream, Update job, uint32_t parts, bool waits)
{
    return library_submit(stream, &(LibraryWork){update, &job, sizeof job, parts, COUNT * sizeof(int), waits});
}

static bool all_are(const int *values, int expected)
{
    for (int i = 0; i < COUNT; i++)
        if (values[i] != expected)
            return false;
    return true;
}

/* Every half, and the floats on and beside each midpoint, against the compiler's conversions. */
static void check_halves(void)
{
    for (uint32_t bits = 0; bits <= UINT16_MAX; bits++) {
        union {
            uint16_t bits;
            _Float16 value;
        } half = {bits}, next = {bits + 1}, rounded;
        float value = float_of_half(half.bits);
        if (__builtin_isnan(half.value)) {
            EXPECT(__builtin_isnan(value) && half_of_float(value) == NARROW_NAN);
            continue;
        }
        EXPECT(bits_of_float(value) == bits_of_float(half.value) && half_of_float(value) == bits);
        float beyond = __builtin_isfinite(next.value) ? (float)next.value : __builtin_copysignf(0x1p16F, value);
        for (int step = -1; step <= 1 && __builtin_isfinite(value); step++) {
            float near = float_of_bits(bits_of_float((value + beyond) / 2) + step);
            rounded.value = (_Float16)near;
            EXPECT(half_of_float(near) == rounded.bits);
        }
    }
}

int main(void)
{
    check_halves();
    static int values[COUNT];
    cudaStream_t stream;
    EXPECT(!cudaStreamCreate(&stream));
    EXPECT(!submit(stream, (Update){values, 1, 3}, 7, false));
    EXPECT(!submit(stream, (Update){values, 0, 0}, 0, false));
    EXPECT(!submit(stream, (Update){values, 2, 1}, 100, true));
    EXPECT(all_are(values, 7));

    cudaGraph_t graph;
    cudaGraphExec_t executable;
    EXPECT(!cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    EXPECT(!submit(stream, (Update){values, 10, 0}, library_parts(COUNT, 10), false));
    EXPECT(!cudaStreamEndCapture(stream, &graph) && !cudaGraphInstantiate(&executable, graph, 0));
    EXPECT(!cudaGraphLaunch(executable, stream) && !cudaGraphLaunch(executable, stream));
    EXPECT(!cudaStreamSynchronize(stream) && all_are(values, 700));

    EXPECT(!cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    EXPECT(submit(stream, (Update){values, 0, 0}, 1, true) == cudaErrorStreamCaptureUnsupported);
    EXPECT(cudaStreamEndCapture(stream, &graph) == cudaErrorStreamCaptureInvalidated);

    EXPECT(submit(stream, (Update){NULL, 0, 0}, 1, true) == cudaErrorIllegalAddress);
    return 0;
}
