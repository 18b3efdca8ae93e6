/* function.h: questions about kernels, and the ways to launch them. */
#ifndef WARPCC_CUDA_FUNCTION_H
#define WARPCC_CUDA_FUNCTION_H

#include "libs/cuda/call.h"

enum { MAX_PACKED_BYTES = 4096, MAX_PACKED_ARGUMENTS = 1024 };

/* What the calls from before CUDA 4 have set. */
struct CUfunc_st {
    dim3 block;
    unsigned shared_bytes;
    char *arguments; /* MAX_PACKED_BYTES, once one is set */
    size_t argument_bytes;
};

Status function_check(CUfunction function);
Status function_attribute(int *value, CUfunction_attribute attribute, CUfunction function);
Status function_best_block(int *blocks, int *threads, CUfunction function, CUoccupancyB2DSize shared_for,
                           size_t shared_bytes, int most_threads, unsigned flags);
Status function_launch(const CUlaunchConfig *config, CUfunction function, void **arguments, void **extra);

Status function_set_block(CUfunction function, int x, int y, int z);
Status function_set_shared(CUfunction function, unsigned size);
Status function_set_argument_size(CUfunction function, unsigned size);
Status function_set_argument(CUfunction function, int offset, const void *value, size_t size);
Status function_launch_as_set(CUfunction function, int width, int height, CUstream stream);

/* Arguments that came in one buffer. */
typedef struct {
    void *pointers[MAX_PACKED_ARGUMENTS];
    char completed[MAX_PACKED_BYTES]; /* the buffer, if it is too short, and zeros */
} Unpacked;

/* A graph's kernel node as the runtime takes it. */
typedef struct {
    struct cudaKernelNodeParams node;
    Unpacked unpacked;
} KernelNode;

Status function_to_node(KernelNode *kernel, const CUDA_KERNEL_NODE_PARAMS *parameters);
Status function_of_node(CUgraphNode node, CUDA_KERNEL_NODE_PARAMS *parameters);

/* `call` sees the result as `kernel`. */
#define AS_KERNEL(parameters, call)                                                                                    \
    ({                                                                                                                 \
        KernelNode kernel;                                                                                             \
        OR(function_to_node(&kernel, parameters), call);                                                               \
    })

#endif
