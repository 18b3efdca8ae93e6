/* driver_api.c: what run-time compilation costs, with and without its cache, and a launch through the driver API. */
#include "../worker/clock.h"

#include <cuda.h>
#include <cuda_runtime_api.h>
#include <nvrtc.h>
#include <stdio.h>

enum { ELEMENTS = 1 << 16, BLOCK = 256, LAUNCHES = 2000, MAX_SAMPLES = 15 };

static const char source[] = "extern \"C\" __global__ void saxpy(int n, float a, const float *x, float *y) {\n"
                             "    int i = blockIdx.x * blockDim.x + threadIdx.x;\n"
                             "    if (i < n) y[i] += a * x[i];\n"
                             "}\n";

/* The same, as a compiler for GPUs would write it. */
static const char ptx[] =
    ".version 7.0 .target sm_80 .address_size 64\n"
    ".visible .entry saxpy(.param .u32 n, .param .f32 a, .param .u64 x, .param .u64 y) {\n"
    "  .reg .pred p; .reg .b32 r<5>; .reg .f32 f<4>; .reg .b64 d<7>;\n"
    "  ld.param.u32 r0, [n]; ld.param.f32 f0, [a]; ld.param.u64 d0, [x]; ld.param.u64 d1, [y];\n"
    "  mov.u32 r1, %ctaid.x; mov.u32 r2, %ntid.x; mov.u32 r3, %tid.x; mad.lo.s32 r4, r1, r2, r3;\n"
    "  setp.ge.s32 p, r4, r0; @p bra END;\n"
    "  cvta.to.global.u64 d2, d0; cvta.to.global.u64 d3, d1; mul.wide.s32 d4, r4, 4; add.s64 d5, d2, d4; add.s64 d6, "
    "d3, d4;\n"
    "  ld.global.f32 f1, [d5]; ld.global.f32 f2, [d6]; fma.rn.f32 f3, f1, f0, f2; st.global.f32 [d6], f3;\n"
    "END: ret; }\n";

static char cubin[1 << 20];
static CUfunction function;
static CUdeviceptr x, y;
static int count;
static float factor = 2;
static void *arguments[] = {&count, &factor, &x, &y};

static void must(int status)
{
    if (status) {
        fprintf(stderr, "a call failed with %d\n", status);
        exit(EXIT_FAILURE);
    }
}

static void compile(void)
{
    nvrtcProgram program;
    must(nvrtcCreateProgram(&program, source, "saxpy.cu", 0, NULL, NULL));
    must(nvrtcCompileProgram(program, 1, (const char *[]){"-arch=sm_80"}));
    must(nvrtcGetCUBIN(program, cubin));
    must(nvrtcDestroyProgram(&program));
}

static void load(const char *image)
{
    static CUmodule module;
    if (module)
        must(cuModuleUnload(module));
    must(cuModuleLoadData(&module, image));
    must(cuModuleGetFunction(&function, module, "saxpy"));
}

static void load_cubin(void) { load(cubin); }

static void load_ptx(void) { load(ptx); }

static void launch_by_driver(void)
{
    must(cuLaunchKernel(function, (unsigned)count / BLOCK, 1, 1, BLOCK, 1, 1, 0, NULL, arguments, NULL));
    must(cuStreamSynchronize(NULL));
}

static void launch_by_runtime(void)
{
    must(cudaLaunchKernel(function, (dim3){(unsigned)count / BLOCK, 1, 1}, (dim3){BLOCK, 1, 1}, arguments, 0, NULL));
    must(cudaStreamSynchronize(NULL));
}

static void row(const char *name, void (*work)(void), int repeats, size_t sample_count)
{
    double samples[MAX_SAMPLES];
    work();
    for (size_t i = 0; i < sample_count; i++) {
        double start = clock_seconds();
        for (int repeat = 0; repeat < repeats; repeat++)
            work();
        samples[i] = (clock_seconds() - start) / repeats;
    }
    printf("%-48s %12.2f us\n", name, clock_median(samples, sample_count) * 1e6);
    fflush(stdout);
}

static void check_saxpy(void)
{
    float last = 0;
    must(cuMemsetD32(x, 0x3f800000, ELEMENTS));
    must(cuMemsetD32(y, 0, ELEMENTS));
    launch_by_driver();
    must(cuMemcpyDtoH(&last, y + (ELEMENTS - 1) * sizeof last, sizeof last));
    must(last != factor);
}

int main(void)
{
    CUcontext context;
    must(cuInit(0));
    must(cuCtxCreate(&context, 0, 0));
    must(cuMemAlloc(&x, ELEMENTS * sizeof(float)));
    must(cuMemAlloc(&y, ELEMENTS * sizeof(float)));
    puts("\nthe driver API and NVRTC");

    setenv("XDG_CACHE_HOME", CACHE_FOLDER, 1);
    setenv("CUDA_CACHE_DISABLE", "1", 1);
    row("NVRTC, saxpy to a cubin, cold", compile, 1, 3);
    row("loading its PTX, cold", load_ptx, 1, 3);
    unsetenv("CUDA_CACHE_DISABLE");
    row("NVRTC, saxpy to a cubin, cached", compile, 1, MAX_SAMPLES);
    row("loading its PTX, cached", load_ptx, 1, MAX_SAMPLES);
    count = ELEMENTS;
    check_saxpy();
    row("saxpy of 65,536 from PTX, and a wait", launch_by_driver, LAUNCHES / 10, MAX_SAMPLES);
    row("loading its cubin", load_cubin, 1, MAX_SAMPLES);
    check_saxpy();
    row("saxpy of 65,536 from its source, and a wait", launch_by_driver, LAUNCHES / 10, MAX_SAMPLES);
    count = BLOCK;
    row("cuLaunchKernel of one block, and a wait", launch_by_driver, LAUNCHES, MAX_SAMPLES);
    row("cudaLaunchKernel of one block, and a wait", launch_by_runtime, LAUNCHES, MAX_SAMPLES);
}
