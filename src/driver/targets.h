/* targets.h: the machines that programs can be built for. cmake/Targets.cmake has the same rows, and builds their
 * libraries. */
#ifndef WARPCC_DRIVER_TARGETS_H
#define WARPCC_DRIVER_TARGETS_H

#include "driver/request.h"

/* How a system's linkers are told things. */
typedef struct {
    const char *program_name;   /* without -o */
    const char *group[2];       /* around libraries whose order must not matter */
    const char *shared_runtime; /* its file */
    const char *cxx_libraries;  /* what a compiler for C leaves out */
    const char *libraries;      /* what the static runtime needs */
    bool is_macos;
    /* Windows */
    bool is_windows, is_msvc;
    const char *own_link_flags; /* where the driver chooses the linker */
} System;

typedef struct {
    const char *triple;
    const char *spellings; /* "a|b*": its other names */
    const System *system;
    const char *family;   /* of its processor; -m32 and -m64 choose within it */
    const char *machine;  /* the value of --machine */
    const char *folder;   /* in the toolkit, of its libraries, where it is not this machine's own target */
    const char *needs;    /* how to get its C and C++ libraries */
    const char *emulator; /* the command that runs its programs on another machine, or NULL */
} Target;

const Target *targets_native(void);
/* NULL unless its name says. NVIDIA's nvcc is told its target in this way alone: -ccbin aarch64-linux-gnu-g++-12. */
const Target *targets_of_compiler(const char *compiler);
/* What --target, the name of a cross compiler, -m32 and -m64 ask for. */
const Target *targets_choose(const Request *request);

/* The flag that makes a compiler build for `target`, or NULL for this machine's own. Only clang takes it, unless… */
const char *targets_flag(const Target *target);
/* …this holds. */
bool targets_is_served_by_gcc(const Target *target);
/* With the oldest version of the system that the program is to run on, where a triple has one. */
const char *targets_versioned_flag(const Target *target, const Request *request);
const char *targets_libraries(const Target *target);
const char *targets_device_library(const Target *target);

/* The words that go before one of its programs to run it here. */
Strings targets_runner(const Target *target);

/* Each stops the driver if the target lacks something. `flags` may name a system root. */
void targets_require_toolchain(const Target *target, Strings flags);
void targets_require_libraries(const Target *target, Strings names, Strings folders);

#endif
