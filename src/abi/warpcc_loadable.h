/* warpcc_loadable.h: a module that the driver API loads while a program runs. It is a shared object with two symbols.
 * It names no library of warpcc's, since the runtime that it must call may lie inside the program. */
#ifndef WARPCC_LOADABLE_H
#define WARPCC_LOADABLE_H

/* A WarpccModule. */
#define WARPCC_LOADABLE_MODULE "warpcc_module"
/* The runtime's services that the module calls, up to a NULL name. The loader fills in their addresses. */
#define WARPCC_LOADABLE_IMPORTS "warpcc_imports"

typedef struct {
    const char *name;
    void (*address)(void);
} WarpccImport;

/* NVRTC asks for the symbol of an expression by defining a variable that points to it, with this name and a number. */
#define WARPCC_NAME_REQUEST "__warpcc_name_"

#endif
