/* architecture.h: what -arch and -gencode mean on a CPU. There is one device pass, and they set its macros. */
#ifndef WARPCC_DRIVER_ARCHITECTURE_H
#define WARPCC_DRIVER_ARCHITECTURE_H

#include "driver/request.h"

/* The compute capability of the one device, as in sm_80. It is the default, and caps every request. */
enum { DEVICE_ARCHITECTURE = 80 };

typedef struct {
    int built;        /* the one that this device would pick from those asked for */
    const char *list; /* the value of __CUDA_ARCH_LIST__ */
} Architectures;

Architectures architecture_choose(const Request *request);
void architecture_list_virtual(void);
void architecture_list_real(void);

#endif
