/* registration.h: the code that clang's host pass writes to tell the runtime of a file's kernels and variables. */
#ifndef WARPCC_REGISTRATION_H
#define WARPCC_REGISTRATION_H

#include "kernel/compilation.h"

#define REGISTER_FUNCTION "__cudaRegisterFunction"
#define REGISTER_VARIABLE "__cudaRegisterVar"
#define STUB_PREFIX "__device_stub__"

/* Arguments of both: the host's stub or stand-in, and the device symbol's name. */
enum { REGISTERED_HANDLE = 1, REGISTERED_NAME = 2 };

ValueList registrations_by(Compilation *c, const char *registrar);
const char *registered_name(Value registration);
/* Makes the file register `module`, a WarpccModule, in place of a GPU binary. */
void registration_set_module(Compilation *c, Value module);
/* Makes a file that clang compiled with -fgpu-rdc register itself. With nvcc, the device link does that. */
void registration_stand_alone(Compilation *c, Ir *host);

#endif
