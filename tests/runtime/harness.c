#include "harness.h"

#include "abi/warpcc_calls.h"

#include <sys/wait.h>
#include <unistd.h>

static struct {
    WarpccModule module;
    WarpccKernel kernel;
    void **handle;
} modules[256];
static _Atomic size_t module_count;

void expect(bool holds, const char *text, const char *file, int line)
{
    if (holds)
        return;
    fprintf(stderr, "%s:%d: expected %s\n", file, line, text);
    abort();
}

const void *register_kernel(WarpccKernel kernel)
{
    static const WarpccParam pointer = {0, sizeof(void *)};
    size_t index = module_count++;
    EXPECT(index < sizeof modules / sizeof *modules);
    kernel.name = "_Z6tested";
    kernel.source_name = "tested";
    kernel.params = &pointer;
    kernel.param_count = 1;
    kernel.param_bytes = pointer.size;
    kernel.arena_bytes = WARPCC_ARENA_ALIGNMENT;
    kernel.max_threads = WARPCC_MAX_BLOCK_THREADS;
    modules[index].kernel = kernel;
    modules[index].module = (WarpccModule){WARPCC_MODULE_MAGIC, WARPCC_ABI_VERSION, 1, 0, &modules[index].kernel};
    void **handle = modules[index].handle = __cudaRegisterFatBinary(&(ModuleWrapper){.data = &modules[index].module});
    __cudaRegisterFunction(handle, &modules[index], kernel.name, kernel.name);
    __cudaRegisterFatBinaryEnd(handle);
    return &modules[index];
}

void unregister_kernel(void) { __cudaUnregisterFatBinary(modules[module_count - 1].handle); }

void launch_in(cudaStream_t stream, const void *kernel, dim3 grid, dim3 block, void *argument)
{
    OK(cudaLaunchKernel(kernel, grid, block, (void *[]){(void *)&argument}, 0, stream));
}

void register_variable(uint32_t *variable) // NOLINT(readability-non-const-parameter)
{
    static size_t shifts[WARPCC_MAX_DEVICES];
    static WarpccVariable record;
    static const WarpccModule module = {WARPCC_MODULE_MAGIC, WARPCC_ABI_VERSION, 0, 1, NULL, &record, shifts};
    record = (WarpccVariable){"variable", variable, shifts, .size = sizeof *variable};
    __cudaRegisterVar(__cudaRegisterFatBinary(&(ModuleWrapper){.data = &module}), &record, record.name, record.name);
}

cudaError_t launch_child(const void *kernel, uint32_t blocks, void *argument)
{
    void **parameters = (void **)__warpcc_parameter_buffer(sizeof argument);
    if (!parameters)
        return cudaErrorMemoryAllocation;
    *parameters = argument;
    return __warpcc_launch_child(kernel, (void *)parameters, &(WarpccDim){blocks, 1, 1}, &(WarpccDim){1, 1, 1}, 0,
                                 NULL);
}

cudaError_t follow(cudaStream_t later, cudaStream_t earlier)
{
    cudaEvent_t event;
    cudaError_t error = cudaEventCreate(&event);
    if (error)
        return error;
    error = cudaEventRecord(event, earlier);
    error = error ? error : cudaStreamWaitEvent(later, event, 0);
    cudaEventDestroy(event);
    return error;
}

cudaError_t run(WarpccThreadEntry *entry, uint32_t flags, uint32_t blocks, uint32_t threads, void *argument)
{
    const void *kernel = register_kernel((WarpccKernel){.run_thread = entry, .flags = flags});
    launch_in(NULL, kernel, line_of(blocks), line_of(threads), argument);
    return cudaDeviceSynchronize();
}

int in_child(void (*test)(void), char *output, size_t capacity)
{
    FILE *file = tmpfile();
    if (!file)
        abort();
    pid_t child = fork();
    if (child == 0) {
        dup2(fileno(file), STDOUT_FILENO);
        dup2(fileno(file), STDERR_FILENO);
        alarm(30);
        test();
        exit(0);
    }
    int status = 0;
    EXPECT(waitpid(child, &status, 0) == child && fseek(file, 0, SEEK_SET) == 0);
    output[fread(output, 1, capacity - 1, file)] = '\0';
    fclose(file);
    fprintf(stderr, "child ended with %#x after: %.4000s\n", status, output);
    return status;
}
