/* inputs.h: what each file on the command line is. */
#ifndef WARPCC_DRIVER_INPUTS_H
#define WARPCC_DRIVER_INPUTS_H

#include "driver/request.h"

typedef enum {
    INPUT_UNKNOWN,
    INPUT_CUDA,
    INPUT_C,
    INPUT_CXX,
    INPUT_MODULE,
    INPUT_OBJECT,
    INPUT_SHARED,
    INPUT_LINKER_WORD
} InputKind;

typedef struct {
    const char *path;
    InputKind kind;
    const char *language; /* for a compiler's -x; NULL if it is not a source */
} Input;

typedef LIST(Input) Inputs;

Input input_of_path(const char *path);
/* Ends the driver if there are no files, or one is of no known kind. */
Inputs inputs_of_request(const Request *request);

#endif
