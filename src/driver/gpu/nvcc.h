/* nvcc.h: NVIDIA's compilers on this machine. What is known about one is what it says when asked. */
#ifndef WARPCC_DRIVER_GPU_NVCC_H
#define WARPCC_DRIVER_GPU_NVCC_H

#include "driver/text.h"

typedef struct {
    const char *path;
    const char *version; /* "13.0.88" */
    int major;
} Nvcc;

typedef LIST(Nvcc) Nvccs;

typedef struct {
    const char *top, *include, *libraries;
} NvccFolders;

/* Numbers as in sm_75. */
typedef LIST(int) NvccArchitectures;

/* In order of preference. WARPCC_NVCC, if set, is the only place to look. */
Nvccs nvcc_find_all(void);
/* The first of them. Ends the driver if there is none. */
Nvcc nvcc_find(void);
/* What to say if there is none, and what to do about it. */
const char *nvcc_absence(void);
const char *nvcc_absence_fix(void);

/* Members are NULL where it does not tell. */
NvccFolders nvcc_folders(const Nvcc *nvcc);
NvccArchitectures nvcc_architectures(const Nvcc *nvcc);
/* `options` are whole, as in --name=value. */
bool nvcc_knows_options(const Nvcc *nvcc, Strings options);

#endif
