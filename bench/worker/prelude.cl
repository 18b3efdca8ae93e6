/* CUDA's names in OpenCL C. to_opencl.py rewrites what a macro cannot. */
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#define __global__ __kernel
#define __device__ static inline
#define __host__
#define __shared__ __local
#define __constant__ __constant
#define __half half
#define __restrict__ restrict
#define __syncthreads() barrier(CLK_LOCAL_MEM_FENCE)

#define make_float4(...) ((float4)(__VA_ARGS__))
#define make_uchar4(...) ((uchar4)(__VA_ARGS__))

#define cosf cos
#define expf exp
#define fabsf fabs
#define fmaxf fmax
#define fminf fmin
#define logf log
#define rsqrtf rsqrt
#define sinf sin
#define sqrtf sqrt
#define tanhf tanh

/* In place of the shuffle loops of kernels/warp.cuh. */
#define warp_sum sub_group_reduce_add
#define warp_max sub_group_reduce_max

#define OVERLOAD static inline __attribute__((overloadable))
OVERLOAD int atomicAdd(__global int *p, int value) { return atomic_add(p, value); }
OVERLOAD int atomicAdd(__local int *p, int value) { return atomic_add(p, value); }
OVERLOAD float atomicAdd(__global float *p, float value)
{
    int seen = as_int(*p), assumed;
    do {
        assumed = seen;
        seen = atomic_cmpxchg((__global int *)p, assumed, as_int(as_float(assumed) + value));
    } while (seen != assumed);
    return as_float(seen);
}
