/* lane.h: a thread's place in its warp. */
#ifndef WARPCC_DEVICE_LANE_H
#define WARPCC_DEVICE_LANE_H

#include <stdbool.h>

#include "abi/warpcc_abi.h"
#include "abi/warpcc_primitives.h"

/* The function that stands for the intrinsic llvm.nvvm.NAME, with underscores for its dots. */
#define NVVM(name) __warpcc_nvvm_##name

/* The function that stands for NAME where that is also a name in the host's libraries. */
#define LIBRARY(name) __warpcc_lib_##name

static inline uint32_t lane_index(void) { return __warpcc_register(WARPCC_THREAD_RANK) % WARPCC_WARP_SIZE; }

/* The lanes of `mask` that exist and have not exited. */
static inline uint32_t lanes_present(uint32_t mask) { return __warpcc_ballot(mask, 1); }

#endif
