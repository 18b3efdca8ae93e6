#include "worker.h"

#include "clock.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_TRIPS = 10000, LIFETIME_SECONDS = 300 };
static const double round_seconds = 0.04;

const Backend *backend = &cuda_backend;
static Buffer *buffers;

static void *allocate_zeros(size_t bytes)
{
    void *memory = calloc(1, bytes);
    if (!memory)
        err(1, "cannot allocate %zu bytes", bytes);
    return memory;
}

Buffer *buffer_create(size_t bytes, bool restored)
{
    Buffer *buffer = allocate_zeros(sizeof *buffer);
    *buffer = (Buffer){allocate_zeros(bytes), backend->allocate(bytes), bytes, restored, buffers};
    return buffers = buffer;
}

const void *buffer_fetch(const Buffer *buffer)
{
    void *copy = allocate_zeros(buffer->bytes);
    backend->download(buffer, copy);
    return copy;
}

static void upload_buffers(bool all)
{
    for (const Buffer *buffer = buffers; buffer; buffer = buffer->next) {
        if (all || buffer->restored) {
            backend->upload(buffer);
            backend->finish();
        }
    }
}

/* All of the process's memory but its files. The benchmarks free nothing, so this is their peak; the system's own
 * figure for that is only good to a few hundred kilobytes. */
static size_t data_bytes(void)
{
    static const char label[] = "Anonymous:";
    FILE *file = fopen("/proc/self/smaps_rollup", "r");
    for (char line[256]; file && fgets(line, sizeof line, file);) {
        if (strncmp(line, label, strlen(label)) == 0) {
            fclose(file);
            return strtoul(line + strlen(label), NULL, 10) * 1024;
        }
    }
    errx(1, "cannot read /proc/self/smaps_rollup");
}

/* Returns false at the end of the input. */
static bool await_round(void)
{
    for (int question; (question = getchar()) != '\n';) {
        if (question == EOF)
            return false;
        size_t device_bytes = 0;
        for (const Buffer *buffer = buffers; buffer; buffer = buffer->next)
            device_bytes += buffer->bytes;
        printf("%zu\n", question == ASK_DEVICE_BYTES ? device_bytes : data_bytes());
        fflush(stdout);
    }
    return true;
}

bool timing_per(double units)
{
    static double trips[MAX_TRIPS], round_start, trip_start;
    static size_t count;
    bool first = trip_start == 0;

    if (!first) {
        backend->finish();
        double now = clock_seconds();
        trips[count++] = (now - trip_start) / units;
        if (count == MAX_TRIPS || now - round_start > round_seconds) {
            printf("%g\n", clock_median(trips, count));
            fflush(stdout);
            count = 0;
        }
    }
    if (count == 0) {
        if (!await_round())
            return false;
        round_start = clock_seconds();
    }
    upload_buffers(first);
    trip_start = clock_seconds();
    return true;
}

double random_between(double low, double high)
{
    static unsigned short state[3] = {1, 2, 3};
    return low + (high - low) * erand48(state);
}

int at_run_time(int value) { return value; }

int main(int argc, char **argv)
{
    alarm(LIFETIME_SECONDS); /* a kernel that hangs must not hang the whole run */
    if (argc > 1) {
        opencl_open(argv[1]);
        backend = &opencl_backend;
    }
    benchmark();
    return 0;
}
