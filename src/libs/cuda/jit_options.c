#include "libs/cuda/jit_options.h"

#include <stdio.h>
#include <string.h>

static void size_log(JitLog *log, void **value)
{
    log->room = (unsigned)(uintptr_t)*value;
    log->length = value;
}

Status jit_options_read(JitOptions *options, JitOptionList list)
{
    *options = (JitOptions){.start = os_now_nanoseconds()};
    REQUIRE_VALID(!list.count || (list.options && list.values));
    for (unsigned i = 0; i < list.count; i++) {
        switch (list.options[i]) {
        case CU_JIT_INFO_LOG_BUFFER: options->notes.buffer = list.values[i]; break;
        case CU_JIT_ERROR_LOG_BUFFER: options->errors.buffer = list.values[i]; break;
        case CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES: size_log(&options->notes, &list.values[i]); break;
        case CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES: size_log(&options->errors, &list.values[i]); break;
        case CU_JIT_WALL_TIME: options->milliseconds = &list.values[i]; break;
        case CU_JIT_GLOBAL_SYMBOL_COUNT: REQUIRE(!list.values[i], CUDA_ERROR_NOT_SUPPORTED); break;
        default: REQUIRE_VALID(list.options[i] < CU_JIT_NUM_OPTIONS);
        }
    }
    return CUDA_SUCCESS;
}

static bool write_log(const JitLog *log, const char *text)
{
    if (!log->buffer || !log->room)
        return false;
    snprintf(log->buffer, log->room, "%s", text);
    *log->length = (void *)strlen(log->buffer);
    return true;
}

Status jit_options_report(const JitOptions *options, Status status, const char *text)
{
    write_log(&options->notes, status ? "" : text);
    if (!write_log(&options->errors, status ? text : "") && status)
        fputs(text, stderr);
    float milliseconds = (float)(os_now_nanoseconds() - options->start) / 1e6F;
    if (options->milliseconds)
        memcpy((void *)options->milliseconds, &milliseconds, sizeof milliseconds);
    return status;
}

Status jit_options_refuse(Arena *arena, const JitOptions *options, const Image *image, const char *name)
{
    Status status = image->kind == IMAGE_FOR_GPU ? CUDA_ERROR_NO_BINARY_FOR_GPU : CUDA_ERROR_INVALID_IMAGE;
    const char *subject = name ? arena_format(arena, "'%s'", name) : "the image";
    return jit_options_report(options, status, arena_format(arena, "warpcc: error: %s %s\n", subject, image->problem));
}

Status jit_options_conclude(const JitOptions *options, const JitResult *result, Status failure)
{
    Status status = result->lacks_compiler ? CUDA_ERROR_JIT_COMPILER_NOT_FOUND : failure;
    return jit_options_report(options, result->output.data ? CUDA_SUCCESS : status, result->log);
}
