#include "libs/cuda/module.h"

#include "libs/cuda/context.h"
#include "libs/cuda/function.h"
#include "libs/cuda/reference.h"
#include "libs/cuda/services.h"
#include "libs/jit/cache.h"
#include "runtime/api/entry_points.h"

#include <errno.h>
#include <string.h>

struct CUmod_st {
    CUmodule next;
    CUcontext owner;
    void *code;
    const WarpccModule *contents;
    void **registration;
    struct CUfunc_st *functions;
    struct CUtexref_st *variables; /* any of which may be a texture or a surface */
};

static CUmodule modules;

/* Loading */

/* The cache's folder comes first, as code may be forbidden to run from the one for temporary files. */
static void *load_code(Arena *arena, Bytes native, const char **problem)
{
    const char *scratch = os_make_scratch(arena, cache_folder(arena));
    scratch = scratch ? scratch : os_make_scratch(arena, NULL);
    const char *path = scratch ? arena_format(arena, "%s/module.so", scratch) : NULL;
    void *code = NULL;
    if (path && bytes_write_file(path, native))
        code = os_load_code(arena, path, problem);
    else
        *problem = strerror(errno);
    if (scratch)
        os_remove_tree(scratch);
    return code;
}

/* Returns NULL, or why the code is of no use here. */
static const char *open_code(Arena *arena, CUmodule module, Bytes native)
{
    const char *problem = NULL;
    if (!(module->code = load_code(arena, native, &problem)))
        return problem ? problem : "the system gives no reason";
    module->contents = os_find_in_code(module->code, WARPCC_LOADABLE_MODULE);
    WarpccImport *imports = os_find_in_code(module->code, WARPCC_LOADABLE_IMPORTS);
    if (module->contents && module->contents->abi_version == WARPCC_ABI_VERSION && imports && services_provide(imports))
        return NULL;
    os_unload_code(module->code);
    return "it is for another version of the runtime";
}

/* A native image from another version or for another machine is compiled again. */
static Status open_image(Arena *arena, CUmodule module, const Image *image, const JitOptions *options)
{
    if (image->kind == IMAGE_NATIVE && !open_code(arena, module, image->native)) {
        jit_options_report(options, CUDA_SUCCESS, "");
        return CUDA_SUCCESS;
    }
    JitResult result = jit_compile_image(arena, image->kind == IMAGE_NATIVE ? image->text : image->whole);
    CHECK(jit_options_conclude(options, &result, CUDA_ERROR_INVALID_PTX));
    const char *problem = open_code(arena, module, image_open(result.output).native);
    if (!problem)
        return CUDA_SUCCESS;
    Status failure = CUDA_ERROR_SHARED_OBJECT_INIT_FAILED;
    jit_options_report(options, failure, arena_format(arena, "warpcc: error: cannot load the module: %s\n", problem));
    return failure;
}

static void destroy(CUmodule module)
{
    os_unload_code(module->code);
    free(module->functions);
    free(module->variables);
    free(module);
}

static Status register_module(CUmodule module)
{
    const WarpccModule *contents = module->contents;
    module->functions = calloc(contents->kernel_count + 1, sizeof *module->functions);
    module->variables = calloc(contents->variable_count + 1, sizeof *module->variables);
    if (module->functions && module->variables)
        module->registration = __cudaRegisterFatBinary(&(ModuleWrapper){.data = contents});
    if (!module->registration) {
        destroy(module);
        return CUDA_ERROR_OUT_OF_MEMORY;
    }
    for (uint32_t i = 0; i < contents->kernel_count; i++)
        __cudaRegisterFunction(module->registration, &module->functions[i], NULL, contents->kernels[i].name);
    for (uint32_t i = 0; i < contents->variable_count; i++) {
        module->variables[i] = reference_unbound(true);
        __cudaRegisterVar(module->registration, &module->variables[i], NULL, contents->variables[i].name);
    }
    os_lock();
    module->next = modules;
    modules = module;
    os_unlock();
    return CUDA_SUCCESS;
}

static Status load(Arena *arena, CUmodule *result, CUcontext owner, Bytes bytes, const char *path, JitOptionList list)
{
    JitOptions options;
    CHECK(jit_options_read(&options, list));
    Image image = image_open(bytes);
    if (image.problem)
        return jit_options_refuse(arena, &options, &image, path);
    struct CUmod_st opened = {.owner = owner};
    CHECK(open_image(arena, &opened, &image, &options));
    CUmodule module = malloc(sizeof *module);
    if (!module) {
        os_unload_code(opened.code);
        return CUDA_ERROR_OUT_OF_MEMORY;
    }
    *module = opened;
    CHECK(register_module(module));
    *result = module;
    return CUDA_SUCCESS;
}

Status module_load(CUmodule *module, CUcontext owner, const void *image, JitOptionList options)
{
    REQUIRE_VALID(module && image);
    Arena arena = {0};
    Status status = load(&arena, module, owner, (Bytes){image, IMAGE_SIZE_UNKNOWN}, NULL, options);
    arena_free(&arena);
    return status;
}

Status module_load_file(CUmodule *module, CUcontext owner, const char *path, JitOptionList options)
{
    REQUIRE_VALID(module && path);
    Arena arena = {0};
    Bytes bytes = bytes_read_file(&arena, path);
    Status status = bytes.data ? load(&arena, module, owner, bytes, path, options) : CUDA_ERROR_FILE_NOT_FOUND;
    arena_free(&arena);
    return status;
}

/* Finding modules. The library's lock is not held while one is used, as a program may not unload it meanwhile. */

typedef bool Test(CUmodule module, const void *wanted);

static bool is_same(CUmodule module, const void *wanted) { return module == wanted; }

static bool is_owned_by(CUmodule module, const void *context) { return module->owner == context; }

static bool has_function(CUmodule module, const void *function)
{
    return (uintptr_t)function - (uintptr_t)module->functions <
           module->contents->kernel_count * sizeof *module->functions;
}

static CUmodule find(Test *matches, const void *wanted, bool removes)
{
    os_lock();
    CUmodule *link = &modules;
    while (*link && !matches(*link, wanted))
        link = &(*link)->next;
    CUmodule found = *link;
    if (found && removes)
        *link = found->next;
    os_unlock();
    return found;
}

Status module_check(CUmodule module) { return find(is_same, module, false) ? CUDA_SUCCESS : CUDA_ERROR_INVALID_HANDLE; }

Status module_of(CUmodule *module, CUfunction function)
{
    REQUIRE_VALID(module);
    return (*module = find(has_function, function, false)) ? CUDA_SUCCESS : CUDA_ERROR_INVALID_HANDLE;
}

/* Unloading */

static void unload(CUmodule module)
{
    if (__warpcc_is_exiting())
        return;
    for (uint32_t i = 0; i < module->contents->variable_count; i++)
        reference_unbind(&module->variables[i]);
    __cudaUnregisterFatBinary(module->registration);
    for (uint32_t i = 0; i < module->contents->kernel_count; i++)
        free(module->functions[i].arguments);
    destroy(module);
}

Status module_unload(CUmodule module, bool is_library)
{
    CHECK(module_check(module));
    REQUIRE(module->owner || is_library, CUDA_ERROR_NOT_PERMITTED);
    REQUIRE(find(is_same, module, true), CUDA_ERROR_INVALID_HANDLE);
    if (module->owner)
        context_borrow(module->owner);
    unload(module);
    return CUDA_SUCCESS;
}

void module_unload_all(CUcontext owner)
{
    for (CUmodule module; (module = find(is_owned_by, owner, true));)
        unload(module);
}

/* What a module holds */

Status module_function(CUfunction *function, CUmodule module, const char *name)
{
    CHECK(module_check(module));
    REQUIRE_VALID(function && name);
    for (uint32_t i = 0; i < module->contents->kernel_count; i++)
        if (strcmp(module->contents->kernels[i].name, name) == 0)
            return ANSWER(function, &module->functions[i]);
    return CUDA_ERROR_NOT_FOUND;
}

Status module_count_functions(unsigned *count, CUmodule module)
{
    return OR(module_check(module), ANSWER(count, module->contents->kernel_count));
}

Status module_list_functions(CUfunction *functions, unsigned room, CUmodule module)
{
    CHECK(module_check(module));
    REQUIRE_VALID(functions);
    for (uint32_t i = 0; i < room && i < module->contents->kernel_count; i++)
        functions[i] = &module->functions[i];
    return CUDA_SUCCESS;
}

static Status find_variable(CUtexref *variable, size_t *size, CUmodule module, const char *name)
{
    CHECK(module_check(module));
    REQUIRE_VALID(name);
    for (uint32_t i = 0; i < module->contents->variable_count; i++) {
        if (strcmp(module->contents->variables[i].name, name) == 0) {
            *size = module->contents->variables[i].size;
            return ANSWER(variable, &module->variables[i]);
        }
    }
    return module_function(&(CUfunction){0}, module, name) ?: CUDA_ERROR_INVALID_VALUE;
}

Status module_global(CUdeviceptr *address, size_t *size, CUmodule module, const char *name)
{
    CUtexref variable = NULL;
    CHECK(find_variable(&variable, size ? size : &(size_t){0}, module, name));
    return address ? (Status)cudaGetSymbolAddress(SAME(address), variable) : VALID(size);
}

Status module_managed(CUdeviceptr *address, size_t *size, CUmodule module, const char *name)
{
    CUtexref variable = NULL;
    CHECK(find_variable(&variable, &(size_t){0}, module, name));
    REQUIRE(module->contents->variables[variable - module->variables].flags & WARPCC_VARIABLE_MANAGED,
            CUDA_ERROR_NOT_FOUND);
    return module_global(address, size, module, name);
}

Status module_reference(CUtexref *reference, CUmodule module, const char *name)
{
    size_t size = 0;
    CHECK(find_variable(reference, &size, module, name));
    return size == sizeof(CUtexObject) ? CUDA_SUCCESS : CUDA_ERROR_NOT_FOUND;
}
