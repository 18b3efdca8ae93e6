/* NVRTC's answers. What it compiles is loaded and run. */
#include "show.h"

#include <nvrtc.h>
#include <stdbool.h>
#include <string.h>

#define SHOW_RTC(...) printf("%s: %s\n", #__VA_ARGS__, nvrtcGetErrorString(__VA_ARGS__))
#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

static const char source[] =
    "#include <lib/scale.h>\n"
    "#include \"stdio.h\"\n"
    "typedef long long int64_t; typedef unsigned long long uint64_t;\n"
    "#ifndef __CUDACC_RTC__\n"
    "#error not marked\n"
    "#endif\n"
    "int unmarked(int x) { return x + PAIR(1, 2) + sizeof(TEXT) + EARLY; }\n"
    "namespace n {\n"
    "__constant__ int offset = 0x1000;\n"
    "template <class T, int N> __global__ void fill(T *to) {\n"
    "    to[threadIdx.x] = offset + N * scale(threadIdx.x) + unmarked(0) + (sizeof(int64_t) + sizeof(uint64_t) - 16);\n"
    "}\n"
    "}\n";
static const char *const header_names[] = {"lib/scale.h", "stdio.h", "early.h"};
static const char *const headers[] = {"inline __device__ int scale(int x) { return 16 * x; }", "", "#define EARLY 0"};

static nvrtcProgram program;

static bool log_has(const char *text)
{
    size_t size = 0;
    nvrtcGetProgramLogSize(program, &size);
    char *log = malloc(size);
    nvrtcGetProgramLog(program, log);
    bool has_it = strlen(log) + 1 == size && strstr(log, text);
    free(log);
    return has_it;
}

static void refusals(void)
{
    size_t size;
    SHOW_RTC(nvrtcCreateProgram(NULL, "", NULL, 0, NULL, NULL));
    SHOW_RTC(nvrtcCreateProgram(&program, NULL, NULL, 0, NULL, NULL));
    SHOW_RTC(nvrtcCreateProgram(&program, "", NULL, 1, NULL, NULL));
    SHOW_RTC(nvrtcCompileProgram(NULL, 0, NULL));
    SHOW_RTC(nvrtcCreateProgram(&program, "\n__global__ void k() { missing = 1; }", "my file.cu", 0, NULL, NULL));
    SHOW_RTC(nvrtcCompileProgram(program, 1, (const char *[]){"--bogus"}));
    printf("the log names it %d\n", log_has("--bogus"));
    SHOW_RTC(nvrtcCompileProgram(program, 1, (const char *[]){"-arch=gfx90"}));
    SHOW_RTC(nvrtcCompileProgram(program, 1, (const char *[]){"--fmad=maybe"}));
    SHOW_RTC(nvrtcCompileProgram(program, 0, NULL));
    printf("the log names it %d and its file %d\n", log_has("missing"), log_has("my file.cu"));
    SHOW_RTC(nvrtcGetPTXSize(program, NULL));
    SHOW_RTC(nvrtcGetCUBINSize(program, &size));
    printf("%zu bytes\n", size);
    SHOW_RTC(nvrtcDestroyProgram(&program));
    SHOW_RTC(nvrtcDestroyProgram(NULL));
}

static void run(const char *image, const char *kernel, const char *variable)
{
    CUmodule module;
    CUfunction function;
    CUdeviceptr words, offset;
    MUST(cuModuleLoadData(&module, image));
    MUST(cuModuleGetFunction(&function, module, kernel));
    MUST(cuModuleGetGlobal(&offset, NULL, module, variable));
    MUST(cuMemsetD32(offset, 0x2000, 1));
    MUST(cuMemAlloc(&words, 16));
    MUST(launch(function, 1, 4, (void *[]){&words}));
    show_words("filled", words, 4);
    MUST(cuModuleUnload(module));
}

int main(void)
{
    CUcontext context;
    MUST(cuInit(0));
    MUST(cuCtxCreate(&context, NULL, 0, 0));
    refusals();

    const char *kernel = NULL, *variable = NULL;
    const char *options[] = {
        "--gpu-architecture=sm_90", "-default-device", "-DPAIR(a,b)=(a + b)", "--define-macro=TEXT=\"a, 'b'\"",
        "--pre-include=early.h",    "-std=c++17",      "--maxrregcount=64"};
    SHOW_RTC(nvrtcCreateProgram(&program, source, NULL, COUNT(headers), headers, header_names));
    SHOW_RTC(nvrtcAddNameExpression(program, "n::fill<int, 2>"));
    SHOW_RTC(nvrtcAddNameExpression(program, "&n::offset"));
    SHOW_RTC(nvrtcGetLoweredName(program, "&n::offset", &variable));
    SHOW_RTC(nvrtcCompileProgram(program, COUNT(options), options));
    SHOW_RTC(nvrtcAddNameExpression(program, "n::fill<int, 3>"));
    SHOW_RTC(nvrtcGetLoweredName(program, "n::fill<int,2>", &kernel));
    SHOW_RTC(nvrtcGetLoweredName(program, "n::fill<int, 2>", &kernel));
    SHOW_RTC(nvrtcGetLoweredName(program, "&n::offset", &variable));
    printf("%s %s\n", kernel, variable);

    size_t ptx_size = 0, cubin_size = 0;
    nvrtcGetPTXSize(program, &ptx_size);
    nvrtcGetCUBINSize(program, &cubin_size);
    char *ptx = malloc(ptx_size), *cubin = malloc(cubin_size);
    SHOW_RTC(nvrtcGetPTX(program, ptx));
    SHOW_RTC(nvrtcGetCUBIN(program, cubin));
    printf("the PTX is text %d\n", strlen(ptx) + 1 == ptx_size);
    run(ptx, kernel, variable);
    run(cubin, kernel, variable);
    free(ptx);
    free(cubin);
}
