/* status.h: the driver API's names and numbers for errors. */
#ifndef WARPCC_CUDA_STATUS_H
#define WARPCC_CUDA_STATUS_H

#include "libs/cuda/call.h"

/* Errors that only the runtime has become the nearest of the driver's. */
CUresult status_result(Status status);
Status status_name(CUresult status, const char **name);
Status status_text(CUresult status, const char **text);
/* Says so on stderr. */
Status status_unsupported(const char *what);

#endif
