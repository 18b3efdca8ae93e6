/* child_launches.h: lets device code name and launch kernels, which clang 19 refuses.
 *
 * It does compile both in a __host__ __device__ function, and objects only if it sees device code call that function.
 * So the driver moves each such place into a lambda, which is called here through a pointer. The kernel compiler then
 * finds a launch as the host would make it, and turns it into a call of __warpcc_launch_packed. */
#ifndef WARPCC_CHILD_LAUNCHES_H
#define WARPCC_CHILD_LAUNCHES_H

#pragma clang system_header

/* The lambdas take one of these. Lambdas are numbered by signature, so the program's own keep their names. */
struct __warpcc_aside {
};

template <class __Lambda> struct __warpcc_unseen {
    typedef decltype(std::declval<__Lambda &>()(__warpcc_aside())) __Result;
    __WARPCC_HOST_DEVICE __Result __run(__Lambda &__lambda) { return __lambda(__warpcc_aside()); }
    static constexpr __Result (*__call)(__Lambda &) = __run;
};

template <class __Lambda>
__WARPCC_HOST_DEVICE auto __warpcc_name_kernel(__Lambda __lambda) -> decltype(*__lambda(__warpcc_aside()))
{
    return *__warpcc_unseen<__Lambda>::__call(__lambda);
}

template <class __Lambda> __WARPCC_HOST_DEVICE void __warpcc_launch_kernel(__Lambda __lambda)
{
#ifndef __CUDACC_RDC__
    static_assert(!sizeof __lambda, "a launch from device code requires relocatable device code: pass -rdc=true");
#endif
    __warpcc_unseen<__Lambda>::__call(__lambda);
}

#ifdef __CUDACC_RDC__
extern "C" __device__ inline __attribute__((used, always_inline, nodebug)) void
__warpcc_launch_packed(void *__kernel, const void *__arguments, size_t __size, const dim3 *__grid,
                       const dim3 *__threads, size_t __shared_bytes, cudaStream_t __stream)
{
    if (void *__buffer = cudaGetParameterBuffer(1, __size))
        cudaLaunchDevice(__kernel, __builtin_memcpy(__buffer, __arguments, __size), *__grid, *__threads, __shared_bytes,
                         __stream);
}
#endif

#endif
