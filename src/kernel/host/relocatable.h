/* relocatable.h: separate compilation.
 *
 * With -rdc, an object holds only host code, and its device code as bitcode in a parcel. It registers a module that it
 * does not define. The device link finds the parcels in objects and archives, links them, compiles the whole as one
 * module, and defines each parcel's symbol as that module. So kernels are inlined and vectorised across files. */
#ifndef WARPCC_RELOCATABLE_H
#define WARPCC_RELOCATABLE_H

#include "kernel/compilation.h"

#define PARCEL_MAGIC "\x7fwarpcc device code\n"

typedef struct {
    char magic[24];
    uint32_t abi_version;
    uint32_t debug, line_info, flush, no_fma, fast_math; /* as the file was compiled */
    uint32_t bitcode_bytes;                              /* which follow */
    char symbol[64];
    char triple[64];
} ParcelHeader;

#endif
