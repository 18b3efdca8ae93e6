/* module.h: kernels that are loaded while a program runs. They register with the runtime as a program's own do, with
 * each handle in the place of a host symbol. So the runtime's calls take these handles too. */
#ifndef WARPCC_CUDA_MODULE_H
#define WARPCC_CUDA_MODULE_H

#include "libs/cuda/jit_options.h"

/* `owner` is NULL for a library. */
Status module_load(CUmodule *module, CUcontext owner, const void *image, JitOptionList options);
Status module_load_file(CUmodule *module, CUcontext owner, const char *path, JitOptionList options);
Status module_unload(CUmodule module, bool is_library);
/* `owner` is current. */
void module_unload_all(CUcontext owner);

Status module_check(CUmodule module);
/* Fails for a kernel of the program's own. */
Status module_of(CUmodule *module, CUfunction function);
Status module_function(CUfunction *function, CUmodule module, const char *name);
Status module_count_functions(unsigned *count, CUmodule module);
Status module_list_functions(CUfunction *functions, unsigned room, CUmodule module);
Status module_global(CUdeviceptr *address, size_t *size, CUmodule module, const char *name);
Status module_managed(CUdeviceptr *address, size_t *size, CUmodule module, const char *name);
Status module_reference(CUtexref *reference, CUmodule module, const char *name);

#endif
