/* context.h: a context is a device of the runtime's, and an owner of memory and modules.
 *
 * The runtime keeps each thread's current one, so that cudaSetDevice and cuCtxSetCurrent are the same choice. The end
 * of a device's last context resets the device. Records are never freed, so a stale handle gets an error. */
#ifndef WARPCC_CUDA_CONTEXT_H
#define WARPCC_CUDA_CONTEXT_H

#include "libs/cuda/call.h"

enum { CONTEXT_API_VERSION = 3020 };

struct CUctx_st {
    CUdevice device;
    bool is_primary;
    _Atomic int references;
    unsigned flags;
    unsigned long long id;
    CUcontext next;
};

Status context_initialize(unsigned flags);
bool context_is_initialized(void);

/* NULL if the thread has none. */
CUcontext context_current(void);
/* `owner` is what the runtime knows a context by. */
CUcontext context_of(CUdevice device, void *owner);
/* Gives a thread that has no context a device for one call, as the runtime would otherwise take a primary context. */
void context_lend_device(WarpccCaller *caller);
Status context_check(CUcontext context);
Status context_check_current(void);
/* Makes it current for the rest of this call. NULL means the one that is. */
Status context_borrow(CUcontext context);

Status context_create(CUcontext *context, const CUctxCreateParams *parameters, unsigned flags, CUdevice device);
Status context_destroy(CUcontext context);
Status context_attach(CUcontext *context, unsigned flags);
Status context_detach(CUcontext context);
Status context_push(CUcontext context);
Status context_pop(CUcontext *context);
Status context_set(CUcontext context);
Status context_flags(unsigned *flags);
Status context_set_flags(unsigned flags);
/* `green` may be NULL. */
Status context_of_stream(CUstream stream, CUcontext *context, CUgreenCtx *green);

Status primary_retain(CUcontext *context, CUdevice device);
Status primary_release(CUdevice device);
Status primary_reset(CUdevice device);
Status primary_set_flags(CUdevice device, unsigned flags);
Status primary_state(CUdevice device, unsigned *flags, int *is_active);

#endif
