/* A library's work is cut into parts, ordered on its stream, and replayed by graphs. */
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

int main(void)
{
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
