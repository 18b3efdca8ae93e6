/* library.c: a library's work is a kernel with one thread for each part, so streams, graphs and faults treat it as one.
 */
#include "abi/warpcc_library.h"
#include "runtime/api/module.h"
#include "runtime/api/stream.h"
#include "runtime/state/settings.h"

#include <string.h>

typedef struct {
    LibraryFunction *function;
    _Alignas(WARPCC_PARAMS_ALIGNMENT) char arguments[WARPCC_MAX_LIBRARY_ARGUMENT_BYTES];
} Parameters;

static void run_part(WarpccThread *thread)
{
    const WarpccBlock *block = thread->block;
    const Parameters *parameters = block->params;
    parameters->function(parameters->arguments, (LibraryPart){block->index.x, block->grid.x, block->dynamic_shared});
}

int __warpcc_library_launch(void *handle, const LibraryWork *request)
{
    static const WarpccKernel kernel = {.name = "library call", .source_name = "library call", .run_thread = run_part};
    cudaStream_t stream = handle;
    CHECK(stream_resolve(&stream));
    REQUIRE_VALID(request->argument_bytes <= WARPCC_MAX_LIBRARY_ARGUMENT_BYTES);
    if (!request->parts)
        return cudaSuccess;
    module_watch_for_exit();

    Parameters parameters;
    parameters.function = request->function;
    memcpy(parameters.arguments, request->arguments, request->argument_bytes);
    Work work = {
        WORK_LAUNCH,
        .launch =
            {&kernel, {request->parts, 1, 1}, {1, 1, 1}, request->scratch_bytes, .device = device_current()->ordinal},
        .payload = &parameters,
        .payload_bytes = offsetof(Parameters, arguments) + request->argument_bytes,
    };
    if (!request->waits)
        return stream_submit(stream, &work);
    CHECK(capture_forbid_waiting(stream));
    return stream_complete(stream, &work);
}

uint32_t __warpcc_library_cores(void) { return settings()->cores; }
