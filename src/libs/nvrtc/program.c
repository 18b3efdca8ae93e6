/* program.c: NVRTC's calls. What they call PTX is a portable image, and a cubin is a native one: see support/image.h.
 */
#include "abi/warpcc_loadable.h"
#include "libs/nvrtc/clashes.h"
#include "libs/nvrtc/options.h"
#include "support/image.h"

#include <cuda.h>
#include <nvrtc.h>
#include <string.h>

#define REQUIRE(condition, result)                                                                                     \
    do {                                                                                                               \
        if (!(condition))                                                                                              \
            return result;                                                                                             \
    } while (0)

struct _nvrtcProgram {
    Arena arena;
    const char *source, *name;
    LIST(JitFile) headers;
    Words expressions;

    bool is_compiled;
    const char *log;
    Bytes portable, native, ir;
    ImageNames symbols; /* of the expressions */
};

static const int supported[] = {75, 80, 86, 87, 88, 89, 90, 100, 103, 110, 120, 121};

const char *nvrtcGetErrorString(nvrtcResult result)
{
#define NAME(name) #name,
    static const char *const names[] = {WARPCC_NVRTC_RESULTS(NAME) "NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED"};
    return (size_t)result < COUNT_OF(names) ? names[result] : "NVRTC_ERROR unknown";
}

nvrtcResult nvrtcVersion(int *major, int *minor)
{
    REQUIRE(major && minor, NVRTC_ERROR_INVALID_INPUT);
    *major = CUDA_VERSION / 1000;
    *minor = CUDA_VERSION % 1000 / 10;
    return NVRTC_SUCCESS;
}

nvrtcResult nvrtcGetNumSupportedArchs(int *count)
{
    REQUIRE(count, NVRTC_ERROR_INVALID_INPUT);
    *count = COUNT_OF(supported);
    return NVRTC_SUCCESS;
}

nvrtcResult nvrtcGetSupportedArchs(int *architectures)
{
    REQUIRE(architectures, NVRTC_ERROR_INVALID_INPUT);
    memcpy(architectures, supported, sizeof supported);
    return NVRTC_SUCCESS;
}

static const char *keep(nvrtcProgram program, const char *text)
{
    return bytes_copy(&program->arena, bytes_of_text(text)).data;
}

static bool are_given(const char *const *texts, int count)
{
    for (int i = 0; i < count; i++)
        if (!texts || !texts[i])
            return false;
    return count >= 0;
}

nvrtcResult nvrtcCreateProgram(nvrtcProgram *program, const char *source, const char *name, int header_count,
                               const char *const *headers, const char *const *header_names)
{
    REQUIRE(program, NVRTC_ERROR_INVALID_PROGRAM);
    REQUIRE(source && are_given(headers, header_count) && are_given(header_names, header_count),
            NVRTC_ERROR_INVALID_INPUT);
    nvrtcProgram made = *program = calloc(1, sizeof *made);
    REQUIRE(made, NVRTC_ERROR_OUT_OF_MEMORY);
    made->source = keep(made, source);
    made->name = keep(made, name && *name ? name : "default_program");
    made->log = "";
    for (int i = 0; i < header_count; i++)
        LIST_PUSH(&made->arena, &made->headers,
                  (JitFile){keep(made, header_names[i]), bytes_of_text(keep(made, headers[i]))});
    return NVRTC_SUCCESS;
}

nvrtcResult nvrtcDestroyProgram(nvrtcProgram *program)
{
    REQUIRE(program && *program, NVRTC_ERROR_INVALID_PROGRAM);
    arena_free(&(*program)->arena);
    free(*program);
    *program = NULL;
    return NVRTC_SUCCESS;
}

nvrtcResult nvrtcAddNameExpression(nvrtcProgram program, const char *expression)
{
    REQUIRE(program, NVRTC_ERROR_INVALID_PROGRAM);
    REQUIRE(expression, NVRTC_ERROR_INVALID_INPUT);
    REQUIRE(!program->is_compiled, NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION);
    LIST_PUSH(&program->arena, &program->expressions, keep(program, expression));
    return NVRTC_SUCCESS;
}

/* Compiling */

static Bytes whole_source(Arena *arena, nvrtcProgram program, const Settings *settings)
{
    LIST(Bytes) parts = {0};
    LIST_PUSH(arena, &parts, bytes_of_text(program->source));
    LIST_PUSH(arena, &parts,
              bytes_of_text(settings->is_default_device ? "\n\n#pragma clang force_cuda_host_device end\n" : "\n\n"));
    FOR_EACH (expression, program->expressions)
        LIST_PUSH(arena, &parts,
                  bytes_of_text(
                      arena_format(arena, "__device__ const void *" WARPCC_NAME_REQUEST "%zu = (const void *)(%s);\n",
                                   expression_at, expression)));
    return bytes_join(arena, parts.items, parts.count);
}

/* The source and its headers lie in the compiler's folder. That is searched last for <names>, because programs bring
 * stand-ins for system headers, which NVIDIA's NVRTC lacks and the prelude needs whole. */
static void describe_job(Arena *arena, nvrtcProgram program, Settings *settings)
{
    const char *slash = strrchr(program->name, '/');
    const char *name = slash ? slash + 1 : program->name;
    name = !*name || strchr("-@.", *name) ? arena_format(arena, "_%s", name) : name;
    if (!settings->skips_source_folder)
        options_search_folder(arena, settings,
                              slash ? arena_format(arena, "%.*s", (int)(slash + 1 - program->name), program->name)
                                    : ".");

    JitJob *job = &settings->job;
    const char *arguments[] = {"-ptx",
                               settings->is_relocatable || settings->keeps_ir ? "-rdc=true" : "-rdc=false",
                               "-Xcompiler=-iquote.,-idirafter.",
                               "-x",
                               "cu",
                               name};
    for (size_t i = 0; i < COUNT_OF(arguments); i++)
        LIST_PUSH(arena, &job->arguments, arguments[i]);
    LIST_PUSH(arena, &job->files, (JitFile){name, whole_source(arena, program, settings)});
    FOR_EACH (header, program->headers) {
        LIST_PUSH(arena, &job->files, header);
        if (header.name[0] == '/')
            options_stand_in(arena, settings, header.name);
    }
    job->reads_headers = true;
}

static nvrtcResult take_result(nvrtcProgram program, const JitResult *result, Bytes *output)
{
    program->log = arena_format(&program->arena, "%s%s", program->log, result->log);
    REQUIRE(!result->lacks_compiler, NVRTC_ERROR_BUILTIN_OPERATION_FAILURE);
    REQUIRE(result->output.data, NVRTC_ERROR_COMPILATION);
    *output = bytes_copy(&program->arena, result->output);
    return NVRTC_SUCCESS;
}

static nvrtcResult compile(Arena *arena, nvrtcProgram program, const char *const *options, size_t count)
{
    Settings settings = {0};
    LIST_PUSH(arena, &settings.job.arguments, "-Xcompiler=-includewarpcc/nvrtc_prelude.h");
    const char *problem = options_read(arena, &settings, options, count);
    program->log = keep(program, problem ? problem : "");
    REQUIRE(!problem, NVRTC_ERROR_INVALID_OPTION);
    describe_job(arena, program, &settings);
    JitResult result = clashes_compile(arena, &settings.job);
    nvrtcResult status = take_result(program, &result, &program->portable);
    REQUIRE(status == NVRTC_SUCCESS, status);

    /* Relocatable code has no machine code until it is linked. */
    if (settings.keeps_ir) {
        program->ir = program->portable;
    } else if (settings.is_for_machine && settings.is_relocatable) {
        program->native = (Bytes){program->portable.data, program->portable.size + 1};
    } else if (settings.is_for_machine) {
        result = jit_compile_image(arena, program->portable);
        status = take_result(program, &result, &program->native);
    }
    program->symbols = image_names(&program->arena, program->portable);
    return status;
}

nvrtcResult nvrtcCompileProgram(nvrtcProgram program, int option_count, const char *const *options)
{
    REQUIRE(program, NVRTC_ERROR_INVALID_PROGRAM);
    REQUIRE(are_given(options, option_count), NVRTC_ERROR_INVALID_INPUT);
    program->portable = program->native = program->ir = (Bytes){0};
    Arena arena = {0};
    nvrtcResult result = compile(&arena, program, options, (size_t)option_count);
    arena_free(&arena);
    program->is_compiled = result == NVRTC_SUCCESS;
    return result;
}

/* Results */

static Bytes with_final_zero(Bytes text) { return (Bytes){text.data ? text.data : "", text.size + 1}; }

static nvrtcResult give_size(size_t *size, Bytes bytes)
{
    REQUIRE(size, NVRTC_ERROR_INVALID_INPUT);
    *size = bytes.size;
    return NVRTC_SUCCESS;
}

static nvrtcResult give(char *buffer, Bytes bytes)
{
    REQUIRE(buffer || !bytes.size, NVRTC_ERROR_INVALID_INPUT);
    if (bytes.size)
        memcpy(buffer, bytes.data, bytes.size);
    return NVRTC_SUCCESS;
}

#define GETTERS(name, buffer, bytes)                                                                                   \
    nvrtcResult nvrtcGet##name##Size(nvrtcProgram program, size_t *size)                                               \
    {                                                                                                                  \
        return program ? give_size(size, bytes) : NVRTC_ERROR_INVALID_PROGRAM;                                         \
    }                                                                                                                  \
    nvrtcResult nvrtcGet##name(nvrtcProgram program, char *buffer)                                                     \
    {                                                                                                                  \
        return program ? give(buffer, bytes) : NVRTC_ERROR_INVALID_PROGRAM;                                            \
    }

GETTERS(ProgramLog, log, with_final_zero(bytes_of_text(program->log)))
GETTERS(PTX, ptx, with_final_zero(program->portable))
GETTERS(CUBIN, cubin, program->native)
GETTERS(LTOIR, ir, program->ir)

nvrtcResult nvrtcGetLoweredName(nvrtcProgram program, const char *expression, const char **name)
{
    REQUIRE(program, NVRTC_ERROR_INVALID_PROGRAM);
    REQUIRE(expression && name, NVRTC_ERROR_INVALID_INPUT);
    REQUIRE(program->is_compiled, NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION);
    for (size_t i = 0; i < program->expressions.count && i < program->symbols.count; i++) {
        if (strcmp(program->expressions.items[i], expression) == 0) {
            *name = program->symbols.items[i];
            return NVRTC_SUCCESS;
        }
    }
    return NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID;
}
