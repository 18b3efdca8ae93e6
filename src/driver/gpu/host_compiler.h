/* host_compiler.h: the C++ compilers on this machine. A name proves nothing, as `gcc` may be clang, so each is known by
 * the macros that it defines. */
#ifndef WARPCC_DRIVER_GPU_HOST_COMPILER_H
#define WARPCC_DRIVER_GPU_HOST_COMPILER_H

#include "driver/text.h"

typedef enum { FAMILY_NONE, FAMILY_GCC, FAMILY_CLANG } Family;

typedef struct {
    const char *path;
    Family family; /* FAMILY_NONE if it cannot compile C++ */
    const char *version;
    const char *platform; /* equal for compilers that build for the same processor and system */
    const char *macros;   /* equal for two names of one compiler */
} HostCompiler;

typedef LIST(HostCompiler) HostCompilers;

HostCompiler host_compiler_identify(const char *program);
/* Those in PATH, and then in `folder` unless it is NULL. */
HostCompilers host_compiler_find_all(const char *folder);
const char *host_compiler_family_name(Family family);
/* "GCC 12.2.0" */
const char *host_compiler_title(const HostCompiler *compiler);
/* Whether its name is that of the other family. */
bool host_compiler_is_disguised(const HostCompiler *compiler);
/* Whether its name says what it is, and that it is for C++. nvcc goes by that: `gcc-12` links without libstdc++. */
bool host_compiler_is_well_named(const HostCompiler *compiler);

#endif
