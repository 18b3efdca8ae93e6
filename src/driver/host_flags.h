/* host_flags.h: which tools get each flag that was written for the host compiler.
 * That is usually GCC, while the host half of a .cu file is compiled by clang. */
#ifndef WARPCC_DRIVER_HOST_FLAGS_H
#define WARPCC_DRIVER_HOST_FLAGS_H

#include "driver/text.h"

typedef struct {
    Strings device_pass, host_pass, c, cxx, link;
    Strings foreign;                       /* flags that clang does not know, which are left out of its passes */
    bool optimizes;                        /* at a level where GCC fuses multiplies and adds */
    bool counts_lines;                     /* --coverage */
    bool checks_addresses, checks_threads; /* -fsanitize=address, -fsanitize=thread */
    /* The compiler writes more files, and names them after the object. */
    bool has_side_files;
} HostFlags;

/* With `has_cuda`, this asks clang about any flag that the driver's table lacks. */
HostFlags host_flags_route(Strings words, bool has_cuda);

#endif
