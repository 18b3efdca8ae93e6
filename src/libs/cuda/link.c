#include "libs/cuda/link.h"

#include <ctype.h>
#include <string.h>

struct CUlinkState_st {
    Arena arena;
    JitOptions options;
    JitJob job;
};

Status link_create(CUlinkState *link, JitOptionList list)
{
    JitOptions options;
    REQUIRE_VALID(link);
    CHECK(jit_options_read(&options, list));
    REQUIRE(*link = calloc(1, sizeof **link), CUDA_ERROR_OUT_OF_MEMORY);
    (*link)->options = options;
    (*link)->job = jit_native_job(&(*link)->arena);
    LIST_PUSH(&(*link)->arena, &(*link)->job.arguments, "-dlink");
    return CUDA_SUCCESS;
}

/* Messages go by the file's name, so it recalls the caller's. */
static const char *file_name(CUlinkState link, const char *name, const char *suffix)
{
    enum { MAX_LENGTH = 64 };
    const char *slash = strrchr(name, '/');
    name = slash ? slash + 1 : name;
    size_t length = strcspn(name, ".");
    char *stem = arena_format(&link->arena, "%.*s", length < MAX_LENGTH ? (int)length : MAX_LENGTH, name);
    for (char *letter = stem; *letter; letter++)
        *letter = isalnum((unsigned char)*letter) ? *letter : '_';
    return arena_format(&link->arena, "%zu-%s%s", link->job.files.count + 1, stem, suffix);
}

Status link_add(CUlinkState link, CUjitInputType type, const void *data, size_t size, const char *name)
{
    REQUIRE(link, CUDA_ERROR_INVALID_HANDLE);
    REQUIRE(type != CU_JIT_INPUT_NVVM, CUDA_ERROR_NOT_SUPPORTED);
    REQUIRE_VALID(data && size && type < CU_JIT_NUM_INPUT_TYPES);
    Bytes bytes = {data, size};
    bool is_image = type != CU_JIT_INPUT_OBJECT && type != CU_JIT_INPUT_LIBRARY;
    if (is_image) {
        Image image = image_open(bytes);
        if (image.problem)
            return jit_options_refuse(&link->arena, &link->options, &image, name);
        bytes = image.kind == IMAGE_NATIVE ? image.text : image.whole;
    }
    JitFile file = {file_name(link, name ? name : "input", is_image ? ".ptx" : ".o"), bytes_copy(&link->arena, bytes)};
    LIST_PUSH(&link->arena, &link->job.files, file);
    LIST_PUSH(&link->arena, &link->job.arguments, file.name);
    return CUDA_SUCCESS;
}

Status link_add_file(CUlinkState link, CUjitInputType type, const char *path)
{
    REQUIRE(link, CUDA_ERROR_INVALID_HANDLE);
    REQUIRE_VALID(path);
    Bytes bytes = bytes_read_file(&link->arena, path);
    REQUIRE(bytes.data, CUDA_ERROR_FILE_NOT_FOUND);
    return link_add(link, type, bytes.data, bytes.size, path);
}

Status link_complete(CUlinkState link, void **image, size_t *size)
{
    REQUIRE(link, CUDA_ERROR_INVALID_HANDLE);
    REQUIRE_VALID(image);
    link->options.start = os_now_nanoseconds();
    JitResult result = jit_compile(&link->arena, &link->job);
    CHECK(jit_options_conclude(&link->options, &result, CUDA_ERROR_INVALID_PTX));
    *image = (void *)result.output.data;
    if (size)
        *size = result.output.size;
    return CUDA_SUCCESS;
}

Status link_destroy(CUlinkState link)
{
    REQUIRE(link, CUDA_ERROR_INVALID_HANDLE);
    arena_free(&link->arena);
    free(link);
    return CUDA_SUCCESS;
}
