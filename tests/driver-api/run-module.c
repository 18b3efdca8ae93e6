/* usage: run-module FILE [OPTION...]
 * Launches the kernel `add` of a module, after filling its variable `start` if it has one.
 * A .cu file is compiled by NVRTC first, with the options. */
#include "show.h"

#include <nvrtc.h>
#include <stdbool.h>
#include <string.h>

static CUresult compile(CUmodule *module, const char *path, int option_count, const char *const *options)
{
    static char text[1 << 20];
    FILE *file = fopen(path, "r");
    if (!file)
        return CUDA_ERROR_FILE_NOT_FOUND;
    fread(text, 1, sizeof text - 1, file);
    fclose(file);
    nvrtcProgram program;
    nvrtcCreateProgram(&program, text, path, 0, NULL, NULL);
    nvrtcResult result = nvrtcCompileProgram(program, option_count, options);
    nvrtcGetProgramLog(program, text);
    fputs(text, stdout);
    nvrtcGetPTX(program, text);
    return result == NVRTC_SUCCESS ? cuModuleLoadData(module, text) : CUDA_ERROR_INVALID_SOURCE;
}

int main(int argc, char **argv)
{
    CUcontext context;
    CUmodule module = NULL;
    CUfunction add;
    CUdeviceptr words;
    MUST(cuInit(0));
    MUST(cuCtxCreate(&context, 0, 0));
    bool is_source = strcmp(strrchr(argv[1], '.'), ".cu") == 0;
    must(is_source ? compile(&module, argv[1], argc - 2, (const char *const *)argv + 2)
                   : cuModuleLoad(&module, argv[1]),
         "load");
    MUST(cuModuleGetFunction(&add, module, "add"));
    if (cuModuleGetGlobal(&words, NULL, module, "start") == CUDA_SUCCESS)
        MUST(cuMemsetD32(words, 0x40, 2));
    MUST(cuMemAlloc(&words, 8));
    MUST(cuMemsetD32(words, 1, 2));
    MUST(launch(add, 1, 2, (void *[]){&words, &(unsigned){2}}));
    MUST(cuCtxSynchronize());
    show_words("words", words, 2);
}
