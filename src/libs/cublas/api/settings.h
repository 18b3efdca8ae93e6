/* settings.h: defines the pair of functions for a value that a handle keeps. */
#ifndef WARPCC_CUBLAS_SETTINGS_H
#define WARPCC_CUBLAS_SETTINGS_H

#include "libs/cublas/call.h"

/* `is_valid` speaks of `value`. */
#define SETTING(Handle, setter, getter, Type, member, is_valid)                                                        \
    cublasStatus_t setter(Handle handle, Type value)                                                                   \
    {                                                                                                                  \
        REQUIRE(handle, NOT_INITIALIZED);                                                                              \
        REQUIRE(is_valid, INVALID_VALUE);                                                                              \
        handle->member = value;                                                                                        \
        return CUBLAS_STATUS_SUCCESS;                                                                                  \
    }                                                                                                                  \
    cublasStatus_t getter(Handle handle, Type *value)                                                                  \
    {                                                                                                                  \
        REQUIRE(handle, NOT_INITIALIZED);                                                                              \
        REQUIRE(value, INVALID_VALUE);                                                                                 \
        *value = handle->member;                                                                                       \
        return CUBLAS_STATUS_SUCCESS;                                                                                  \
    }

#endif
