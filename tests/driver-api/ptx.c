/* Runs kernels.ptx, which has each construct that a compiler writes around its instructions, and links modules. */
#include "show.h"

#include <string.h>

static CUmodule module;
static CUdeviceptr words;

static void run(const char *name, unsigned threads, size_t count, void *second)
{
    CUfunction function;
    MUST(cuModuleGetFunction(&function, module, name));
    MUST(cuMemsetD32(words, 0, 64));
    MUST(cuLaunchKernel(function, 1, 1, 1, threads, 1, 1, 64, NULL, (void *[]){&words, second}, NULL));
    MUST(cuCtxSynchronize());
    show_words(name, words, count);
}

static void surfaces(void)
{
    CUarray array;
    CUsurfObject surface;
    CUtexObject texture;
    MUST(cuArray3DCreate(&array, &(CUDA_ARRAY3D_DESCRIPTOR){4, 2, 2, CU_AD_FORMAT_SIGNED_INT16, 2,
                                                            CUDA_ARRAY3D_SURFACE_LDST | CUDA_ARRAY3D_LAYERED}));
    CUDA_RESOURCE_DESC resource = {CU_RESOURCE_TYPE_ARRAY, {.array = {array}}};
    MUST(cuSurfObjectCreate(&surface, &resource));
    MUST(cuTexObjectCreate(&texture, &resource, &(CUDA_TEXTURE_DESC){.flags = CU_TRSF_READ_AS_INTEGER}, NULL));
    run("surface", 1, 2, &surface);
    run("texture", 1, 2, &texture);
}

static void link_two(void)
{
    char caller[] = ".version 7.0 .target sm_80 .address_size 64\n"
                    ".extern .func (.param .b32 r) twice(.param .b32 x); .extern .global .u32 base;\n"
                    ".visible .entry linked(.param .u64 to) { .reg .b32 x; .reg .b64 a; .param .b32 p; .param .b32 r;\n"
                    "  ld.global.u32 x, [base]; st.param.b32 [p], x; call (r), twice, (p); ld.param.b32 x, [r];\n"
                    "  ld.param.u64 a, [to]; st.global.u32 [a], x; }";
    char callee[] = ".version 7.0 .target sm_80 .address_size 64 .visible .global .u32 base = 0x21;\n"
                    ".visible .func (.param .b32 r) twice(.param .b32 x) { .reg .b32 v;\n"
                    "  ld.param.b32 v, [x]; shl.b32 v, v, 1; st.param.b32 [r], v; ret; }";
    CUlinkState link;
    void *image;
    size_t size;
    MUST(cuLinkCreate(0, NULL, NULL, &link));
    MUST(cuLinkAddData(link, CU_JIT_INPUT_PTX, caller, sizeof caller, "caller", 0, NULL, NULL));
    MUST(cuLinkAddData(link, CU_JIT_INPUT_PTX, callee, strlen(callee), NULL, 0, NULL, NULL));
    SHOW(cuLinkAddFile(link, CU_JIT_INPUT_PTX, "no such file", 0, NULL, NULL));
    MUST(cuLinkComplete(link, &image, &size));
    CUlibrary library;
    MUST(cuLibraryLoadData(&library, image, NULL, NULL, 0, NULL, NULL, 0));
    MUST(cuLinkDestroy(link));
    MUST(cuLibraryGetModule(&module, library));
    run("linked", 1, 1, NULL);
}

int main(int argc, char **argv)
{
    CUcontext context;
    MUST(cuInit(0));
    MUST(cuCtxCreate(&context, NULL, 0, 0));
    MUST(cuMemAlloc(&words, 256));
    MUST(cuModuleLoad(&module, argv[argc - 1]));
    run("variables", 1, 6, NULL);
    run("memories", 8, 8, (unsigned[]){0x100, 0x200, 0x300});
    run("calls", 4, 8, NULL);
    run("pointers", 4, 8, &(size_t){16});
    run("prints", 1, 1, NULL);
    surfaces();
    link_two();
}
