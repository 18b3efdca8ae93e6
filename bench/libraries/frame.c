#include "frame.h"

#include "../worker/clock.h"

#include <cuda_runtime_api.h>
#include <fnmatch.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

#define SAMPLE_SECONDS 2e-3
#define ROUND_SECONDS 40e-3

enum {
    ROUNDS = 3,
    MAX_SAMPLES = 64,
    REST_MICROSECONDS = 150 * 1000, /* for the other side's threads to stop spinning */
};

static char **patterns;
static bool failed;

void frame_begin(int argc, char **argv, const char *library, const char *peer)
{
    patterns = argc > 1 ? argv + 1 : NULL;
    printf("\n%-32s %12s %12s %7s\n", library, "warpcc", peer, "ratio");
}

bool frame_wants(const char *name)
{
    for (char **pattern = patterns; pattern && *pattern; pattern++)
        if (!fnmatch(*pattern, name, 0))
            return true;
    return !patterns;
}

static double time_calls(void (*call)(void *), void *data, long count)
{
    double start = clock_seconds();
    for (long i = 0; i < count; i++)
        call(data);
    failed |= cudaDeviceSynchronize() != cudaSuccess;
    return clock_seconds() - start;
}

/* The median time of one call. */
static double time_round(void (*call)(void *), void *data)
{
    usleep(REST_MICROSECONDS);
    long count = 1;
    while (time_calls(call, data, count) < SAMPLE_SECONDS)
        count *= 2;
    double samples[MAX_SAMPLES], end = clock_seconds() + ROUND_SECONDS;
    size_t taken = 0;
    do
        samples[taken++] = time_calls(call, data, count) / (double)count;
    while (taken < MAX_SAMPLES && clock_seconds() < end);
    return clock_median(samples, taken);
}

void frame_row(const FrameRow *row)
{
    if (!frame_wants(row->name))
        return;
    if (row->agree && !row->agree(row->data)) {
        printf("%-32s wrong result\n", row->name);
        failed = true;
        return;
    }
    double ours = INFINITY, peer = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        ours = fmin(ours, time_round(row->ours, row->data));
        if (row->peer)
            peer = fmin(peer, time_round(row->peer, row->data));
    }
    printf("%-32s %9.2f us ", row->name, ours * 1e6);
    if (row->peer)
        printf("%9.2f us %7.2f", peer * 1e6, peer / ours);
    else
        printf("%20s", "");
    printf(" %9.1f %s\n", row->amount / ours / 1e9, row->unit);
    fflush(stdout);
}

int frame_end(void)
{
    if (failed)
        fputs("a call failed, or gave a wrong result\n", stderr);
    return failed;
}
