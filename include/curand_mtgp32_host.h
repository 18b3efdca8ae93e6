/* curand_mtgp32_host.h: sets up MTGP32 in device memory, for kernels to draw from. */
#ifndef CURAND_MTGP32_HOST_H
#define CURAND_MTGP32_HOST_H

#include "curand.h"
#include "curand_mtgp32.h"

#include <curand_mtgp32dc_p_11213.h>

static inline curandStatus_t curandMakeMTGP32Constants(const mtgp32_params_fast_t *__sets,
                                                       mtgp32_kernel_params_t *__on_device)
{
    cudaError_t __error = cudaMemcpy(__on_device, __sets, sizeof *__on_device, cudaMemcpyHostToDevice);
    return __error ? CURAND_STATUS_INITIALIZATION_FAILED : CURAND_STATUS_SUCCESS;
}

static inline curandStatus_t curandMakeMTGP32KernelState(curandStateMtgp32_t *__states,
                                                         const mtgp32_params_fast_t *__sets,
                                                         mtgp32_kernel_params_t *__on_device, int __count,
                                                         unsigned long long __seed)
{
    if (__count > CURAND_NUM_MTGP32_PARAMS)
        return CURAND_STATUS_OUT_OF_RANGE;
    for (int __i = 0; __i < __count; __i++) {
        curandStateMtgp32_t __state = {{0}, 0, __i, __on_device};
        mtgp32_init_state(__state.s, &__sets[__i], __warpcc_mtgp_seed(__seed, __i));
        if (cudaMemcpy(&__states[__i], &__state, sizeof __state, cudaMemcpyHostToDevice))
            return CURAND_STATUS_INITIALIZATION_FAILED;
    }
    return CURAND_STATUS_SUCCESS;
}

#endif
