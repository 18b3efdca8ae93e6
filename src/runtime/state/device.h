/* device.h: the state of each device. All of them share the machine's cores and memory. */
#ifndef WARPCC_RUNTIME_DEVICE_H
#define WARPCC_RUNTIME_DEVICE_H

#include "runtime/os/cpu.h"
#include "runtime/state/settings.h"

#include <driver_types.h>
#include <stdatomic.h>

/* The limits of compute capability 8.0. */
enum {
    DEVICE_ARCHITECTURE = 80,
    DEVICE_MAX_BLOCK_DEPTH = 64,
    DEVICE_MAX_GRID_HEIGHT = 65535, /* and depth */
    DEVICE_MAX_SHARED_BYTES = 163 * 1024,
    DEVICE_RESERVED_SHARED_BYTES = 1024,
    DEVICE_MAX_STACK_BYTES = 512 * 1024,
    DEVICE_MAX_PARAM_BYTES = 32764,
    DEVICE_HIGHEST_PRIORITY = -5,
    DEVICE_ALIGNMENT = 512, /* of allocations and pitches */
    MULTIPROCESSOR_THREADS = 2048,
    MULTIPROCESSOR_BLOCKS = 32,
    MULTIPROCESSOR_REGISTERS = 65536,
    MULTIPROCESSOR_SHARED_BYTES = DEVICE_MAX_SHARED_BYTES + DEVICE_RESERVED_SHARED_BYTES,
    DEVICE_LIMIT_COUNT = cudaLimitPersistingL2CacheSize + 1,
};

/* The failure of every device in a forked child. No reset clears it. */
#define DEVICE_OF_PARENT cudaErrorInitializationError

typedef struct {
    /* Set when a kernel fails: no more work runs until a reset. */
    _Alignas(CPU_SHARING_BYTES) _Atomic cudaError_t failure;
    /* The same, once a call has waited for that kernel. Only this is reported, so no answer depends on timing. */
    _Atomic cudaError_t known_failure;
    size_t limits[DEVICE_LIMIT_COUNT];
    _Atomic bool has_printed, has_allocated; /* either fixes a limit */
    unsigned flags;
    _Atomic uint32_t peers; /* one bit for each device that this one has enabled */
    enum cudaFuncCache cache_config;
    int ordinal;
} Device;

/* What the calling thread works with. */
typedef struct {
    Device *device; /* NULL until its first call */
    void *context;  /* one that the driver API has made, or NULL for the device's primary context */
} DeviceChoice;

extern _Thread_local DeviceChoice device_choice;

extern _Atomic bool devices_were_queried;

/* NULL if there is no such device. */
Device *device_at(int ordinal);
/* The calling thread's choice. */
Device *device_current(void);
void device_choose(const Device *device);
/* One bit for each device that those two have given to some thread. */
uint32_t device_primaries(void);
/* Returns whether this is the first failure. */
bool device_fail(Device *device, cudaError_t error);
void device_restore_defaults(Device *device);

#endif
