/* toolkit.h: the CUDA toolkit folder that the driver is part of, and the release of CUDA that it stands in for. */
#ifndef WARPCC_DRIVER_TOOLKIT_H
#define WARPCC_DRIVER_TOOLKIT_H

#include "driver/text.h"

enum { CUDA_MAJOR = 13, CUDA_MINOR = 0, CUDA_BUILD = 0 };

const char *toolkit_root(void);
/* From here on, the driver names `folder` as its toolkit. */
void toolkit_set_root(const char *folder);
const char *toolkit_path(const char *relative);
/* A program of the LLVM that warpcc was built with. */
const char *toolkit_llvm_program(const char *name);

/* Builds often name the folders of NVIDIA's toolkit. Its files are of no use here, and would hide warpcc's own. */
bool toolkit_is_nvidia_folder(const char *include_or_library_folder);
/* Takes such folders out of the search paths that compilers read from the environment. */
void toolkit_clean_environment(void);

#endif
