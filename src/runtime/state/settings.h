/* settings.h: what the machine offers and the environment asks for, read once at the first call that needs it. */
#ifndef WARPCC_RUNTIME_SETTINGS_H
#define WARPCC_RUNTIME_SETTINGS_H

#include "abi/warpcc_abi.h"

#include <stdbool.h>

enum { MAX_DEVICES = WARPCC_MAX_DEVICES };

typedef struct {
    uint32_t cores;
    int device_count;
    size_t memory_bytes;
    WarpccCpuLevel cpu_level;
    bool has_fma;
    bool thread_engine_only;
    uint32_t rival;          /* the one to use, from 1; 0 to race them */
    bool tool_checks_memory; /* valgrind or AddressSanitizer */
} Settings;

const Settings *settings(void);

#endif
