/* plan.h: what a cufftHandle stands for. A plan is created empty, takes settings, and is then made once. */
#ifndef WARPCC_CUFFT_PLAN_H
#define WARPCC_CUFFT_PLAN_H

#include "libs/cufft/staging.h"

#include <cufftXt.h>

enum { INPUT, OUTPUT, PROPERTY_COUNT = 2 };

typedef struct {
    int device;
    cudaStream_t stream;
    bool leaves_allocation;
    long long properties[PROPERTY_COUNT];
    int device_count, devices[MAX_CUDA_DESCRIPTOR_GPUS]; /* 0 but for a plan over several devices */

    bool is_made;
    Transform transform;
    Format format;
    bool is_packed; /* the program gave no layouts, so real rows are padded when in place */
    Layout layouts[2];
    Callback callbacks[2];
    void *work_area, *own_work_area;
    void *staged; /* the whole batch, once something has needed it */
} Plan;

#define REQUIRE(condition, status)                                                                                     \
    do {                                                                                                               \
        if (!(condition))                                                                                              \
            return CUFFT_##status;                                                                                     \
    } while (0)

/* NULL if there is none. */
Plan *plan_find(cufftHandle handle);
Plan *plan_find_made(cufftHandle handle);

/* The bytes of the whole batch's spectra, packed. */
size_t plan_batch_bytes(const Plan *plan);
cufftResult plan_execute(Plan *plan, void *input, void *output, int direction);

#endif
