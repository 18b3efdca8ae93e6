/* The first CPU device of the first platform: the harness shows the loader one runtime at a time. */
#include "worker.h"

#include <CL/cl.h>
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(call) check(call, #call)

static cl_context context;
static cl_command_queue queue;
static cl_program program;

static void check(cl_int status, const char *what)
{
    if (status != CL_SUCCESS)
        errx(1, "OpenCL error %d from %s", status, what);
}

static void build_program(cl_device_id device, const char *source_path)
{
    char *source = NULL;
    size_t capacity = 0;
    FILE *file = fopen(source_path, "r");
    if (!file || getdelim(&source, &capacity, '\0', file) < 0)
        err(1, "%s", source_path);
    fclose(file);

    cl_int status;
    program = clCreateProgramWithSource(context, 1, (const char **)&source, NULL, &status);
    check(status, "clCreateProgramWithSource");
    free(source);
    if (clBuildProgram(program, 1, &device, "-cl-std=CL3.0 -cl-uniform-work-group-size -w", NULL, NULL) != CL_SUCCESS) {
        static char log[1 << 16];
        clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof log, log, NULL);
        const char *error = strstr(log, "error");
        errx(1, "cannot build %s: %.*s", source_path, error ? (int)strcspn(error, "\n") : -1, error ? error : log);
    }
}

void opencl_open(const char *source_path)
{
    cl_platform_id platform;
    cl_device_id device;
    cl_int status;
    CHECK(clGetPlatformIDs(1, &platform, NULL));
    CHECK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, NULL));
    context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    check(status, "clCreateContext");
    queue = clCreateCommandQueueWithProperties(context, device, NULL, &status);
    check(status, "clCreateCommandQueueWithProperties");
    build_program(device, source_path);
}

void opencl_launch(const char *name, const size_t grid[3], const size_t block[3], size_t shared_bytes,
                   const Argument *arguments, size_t count)
{
    static const char *kernel_name;
    static cl_kernel kernel;
    if (name != kernel_name) {
        if (kernel)
            CHECK(clReleaseKernel(kernel));
        cl_int status;
        kernel = clCreateKernel(program, name, &status);
        check(status, "clCreateKernel");
        kernel_name = name;
    }
    for (size_t i = 0; i < count; i++)
        CHECK(clSetKernelArg(kernel, i, arguments[i].size, arguments[i].value));
    if (shared_bytes)
        CHECK(clSetKernelArg(kernel, count, shared_bytes, NULL));

    size_t threads[3] = {grid[0] * block[0], grid[1] * block[1], grid[2] * block[2]};
    cl_uint dimensions = threads[2] > 1 ? 3 : threads[1] > 1 ? 2 : 1;
    CHECK(clEnqueueNDRangeKernel(queue, kernel, dimensions, NULL, threads, block, 0, NULL, NULL));
}

static void *allocate(size_t bytes)
{
    cl_int status;
    cl_mem memory = clCreateBuffer(context, CL_MEM_READ_WRITE, bytes, NULL, &status);
    check(status, "clCreateBuffer");
    return memory;
}

static void upload(const Buffer *buffer)
{
    CHECK(clEnqueueWriteBuffer(queue, buffer->device, CL_TRUE, 0, buffer->bytes, buffer->host, 0, NULL, NULL));
}

static void download(const Buffer *buffer, void *to)
{
    CHECK(clEnqueueReadBuffer(queue, buffer->device, CL_TRUE, 0, buffer->bytes, to, 0, NULL, NULL));
}

static void copy(const Buffer *to, const Buffer *from)
{
    CHECK(clEnqueueCopyBuffer(queue, from->device, to->device, 0, 0, to->bytes, 0, NULL, NULL));
}

static void clear(const Buffer *buffer)
{
    const cl_uchar zero = 0;
    CHECK(clEnqueueFillBuffer(queue, buffer->device, &zero, sizeof zero, 0, buffer->bytes, 0, NULL, NULL));
}

static void finish(void) { CHECK(clFinish(queue)); }

const Backend opencl_backend = {allocate, upload, download, copy, clear, finish};
