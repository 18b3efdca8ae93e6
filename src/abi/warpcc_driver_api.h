/* warpcc_driver_api.h: what the runtime does for the driver API's library, beyond its public calls.
 * Streams and error codes are the runtime's own, as plain pointers and ints. */
#ifndef WARPCC_DRIVER_API_H
#define WARPCC_DRIVER_API_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What the runtime keeps for each host thread. */
typedef struct {
    int device;    /* negative until the thread has one */
    void *context; /* owns what the thread allocates; NULL for the device's primary context */
    int last_error;
    bool has_own_default_stream;
} WarpccCaller;

WarpccCaller __warpcc_caller(void);
/* Fails only when out of memory. */
bool __warpcc_set_caller(const WarpccCaller *caller);
/* Whether the program has asked the runtime about a device or used one, either of which does the work of cuInit. */
bool __warpcc_has_started(void);
/* One bit for each device whose primary context the runtime's own calls have taken. */
uint32_t __warpcc_primary_contexts(void);
/* Waits for the calling thread's device, and frees the memory that `context` owns. */
void __warpcc_release_context(const void *context);
/* Where the stream was made, or for a default stream where the calling thread is, as in WarpccCaller. */
int __warpcc_stream_context(void *stream, int *device, void **context);

typedef struct {
    char *start;
    size_t size;
    int type; /* a cudaMemoryType */
    int device;
    void *context, *pool;
    uint64_t id;
    bool is_synchronous;
} WarpccAllocation;

bool __warpcc_find_allocation(const void *address, WarpccAllocation *found);
/* Whether blocking copies and fills of an allocation wait even within a device. Fails if there is none at `address`. */
bool __warpcc_set_synchronous(const void *address, bool is_synchronous);
/* Makes memory that the caller has mapped count as a device's, in place of what it last said of `start`. With a size of
 * 0, none does. Fails only when out of memory. */
bool __warpcc_set_mapping(void *start, size_t size, int device);

/* Once the program has begun to exit, modules stay registered. */
bool __warpcc_is_exiting(void);

/* cudaMemset2D with a pattern of four bytes. */
int __warpcc_fill_rows(void *to, size_t pitch, uint32_t pattern, size_t width, size_t height, void *stream,
                       bool is_asynchronous);

#endif
