/* usage: references MODULE
 * Texture and surface references, which CUDA 12's compiler dropped, so nothing here could be recorded. */
#include "show.h"

static CUfunction function;
static CUdeviceptr result;

static void show_sample(const char *title)
{
    float value = 0;
    MUST(launch(function, 1, 1, (void *[]){&result}));
    MUST(cuMemcpyDtoH(&value, result, sizeof value));
    printf("%s: %g\n", title, value);
}

int main(int argc, char **argv)
{
    CUcontext context;
    CUmodule module;
    CUtexref line, memory;
    CUsurfref surface;
    CUarray array, bound;
    MUST(cuInit(0));
    MUST(cuCtxCreate(&context, 0, 0));
    MUST(cuMemAlloc(&result, 8));
    MUST(cuModuleLoad(&module, argv[argc - 1]));
    MUST(cuModuleGetTexRef(&line, module, "line"));
    MUST(cuModuleGetTexRef(&memory, module, "memory"));
    MUST(cuModuleGetSurfRef(&surface, module, "canvas"));

    MUST(
        cuArray3DCreate(&array, &(CUDA_ARRAY3D_DESCRIPTOR){2, 0, 0, CU_AD_FORMAT_FLOAT, 1, CUDA_ARRAY3D_SURFACE_LDST}));
    MUST(cuMemcpyHtoA(array, 0, (float[]){10, 20}, 8));
    MUST(cuTexRefSetArray(line, array, CU_TRSA_OVERRIDE_FORMAT));
    MUST(cuTexRefGetArray(&bound, line));
    MUST(cuModuleGetFunction(&function, module, "sample"));
    show_sample(bound == array ? "nearest" : "another array");
    MUST(cuTexRefSetFilterMode(line, CU_TR_FILTER_MODE_LINEAR));
    show_sample("filtered");
    MUST(cuTexRefSetFlags(line, CU_TRSF_NORMALIZED_COORDINATES));
    MUST(cuTexRefSetAddressMode(line, 0, CU_TR_ADDRESS_MODE_BORDER));
    show_sample("at the border");

    MUST(cuSurfRefSetArray(surface, array, 0));
    MUST(cuModuleGetFunction(&function, module, "peek"));
    show_sample("surface");

    MUST(cuMemsetD8(result + 4, 51, 4));
    MUST(cuTexRefSetAddress(NULL, memory, result, 8));
    MUST(cuTexRefSetFormat(memory, CU_AD_FORMAT_UNSIGNED_INT8, 1));
    MUST(cuModuleGetFunction(&function, module, "fetch"));
    show_sample("scaled bytes");
}
