/* worker.h: what a benchmark is linked with to become a worker, a process that runs it on one contender.
 *
 * With no argument a worker uses CUDA; given an OpenCL source file it uses OpenCL. For each line on its standard input
 * it repeats the timed loop for a moment and prints the median in seconds. At the end of input the benchmark goes on
 * to check its results. Any failure ends the process with a message, so no call here returns an error. */
#ifndef BENCH_WORKER_H
#define BENCH_WORKER_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* In place of a newline, these ask a worker for a number. */
enum { ASK_DEVICE_BYTES = 'd', ASK_PEAK_BYTES = 'p' };

/* Memory on both sides. `host` goes to the device before the first trip, and before every trip if `restored`. */
typedef struct Buffer {
    void *host, *device;
    size_t bytes;
    bool restored;
    struct Buffer *next;
} Buffer;

/* These wait for the device, or leave that to `finish`. */
typedef struct {
    void *(*allocate)(size_t bytes);
    void (*upload)(const Buffer *buffer);
    void (*download)(const Buffer *buffer, void *to);
    void (*copy)(const Buffer *to, const Buffer *from);
    void (*clear)(const Buffer *buffer);
    void (*finish)(void);
} Backend;

extern const Backend cuda_backend, opencl_backend;
extern const Backend *backend;

typedef struct {
    const void *value;
    size_t size;
} Argument;

void opencl_open(const char *source_path);
/* Dynamic shared memory is an argument after the others. */
void opencl_launch(const char *name, const size_t grid[3], const size_t block[3], size_t shared_bytes,
                   const Argument *arguments, size_t count);

/* Each benchmark defines this. */
void benchmark(void);

/* `host` is zeroed. */
Buffer *buffer_create(size_t bytes, bool restored);
/* A copy of what the device holds. Like buffers, it lasts as long as the process. */
const void *buffer_fetch(const Buffer *buffer);

/* The condition of the timed loop. A trip ends when the device is idle, and its time is divided by `units`. */
bool timing_per(double units);
/* In [low, high), and the same sequence in every worker. */
double random_between(double low, double high);
/* Returns `value`, in a way that the compiler of the benchmark cannot see. */
int at_run_time(int value);

#ifdef __cplusplus
}
#endif

#endif
