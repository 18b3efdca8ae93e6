/* signal.h: a stream writes a word of 4 or 8 bytes, or waits for one. */
#ifndef WARPCC_CUDA_SIGNAL_H
#define WARPCC_CUDA_SIGNAL_H

#include "libs/cuda/call.h"

Status signal_write(CUstream stream, CUdeviceptr address, uint64_t value, size_t size, unsigned flags);
Status signal_await(CUstream stream, CUdeviceptr address, uint64_t value, size_t size, unsigned flags);

#endif
