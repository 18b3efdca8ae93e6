/* compilation.h: one run of the kernel compiler, which turns a file's device IR into CPU code beside its host IR. */
#ifndef WARPCC_COMPILATION_H
#define WARPCC_COMPILATION_H

#include "abi/warpcc_abi.h"
#include "kernel/ir/build.h"
#include "support/map.h"

#include <llvm-c/TargetMachine.h>

typedef struct {
    const char *device, *host, *library, *output;
    TextList objects; /* with `link` */
    const char *cpus, *triple, *dump_after;
    const char *coverage; /* the path of gcov's two files, without their suffixes */
    bool address_sanitizer;
    bool relocatable, link, portable, loadable, emit_cxx, shared_templates;
    bool debug, line_info, flush, no_fma, fast_math, emulation, remarks, thread_engine_only, check;
} Options;

typedef struct {
    const char *file; /* NULL if unknown */
    unsigned line, column;
} Location;

typedef struct {
    Value entry;
    WarpccVariant facts; /* all but `run` */
} Variant;

typedef struct {
    int64_t value;
    bool is_fixed; /* as in host/arguments.h */
} Argument;

typedef struct {
    Value function, thread_entry;
    Value stops; /* as in WarpccKernel */
    Location location;
    WarpccKernel facts; /* all but the pointers to code and to tables, and the tables' lengths */
    LIST(WarpccParam) params;
    LIST(WarpccDim) launch_sizes; /* the block sizes that the host code visibly launches it with */
    bool has_unknown_launch;
    bool may_have_hidden_launches; /* with other blocks or arguments than those in sight */
    LIST(Argument) arguments;      /* empty if no launch is in sight */
    LIST(Variant) variants;
} Kernel;

typedef LIST(Kernel *) KernelList;

typedef struct {
    Options options;
    Arena *arena;
    LLVMContextRef context;
    LLVMModuleRef host, device;
    LLVMTargetMachineRef machine;
    Ir *ir;             /* writes to `device` */
    KernelList kernels; /* without those that are away in parts */
    /* The variables that each device has a copy of, and the module's `shifts` and `pointers`, which go with them. */
    Map copied_variables;
    Value shifts;
    ValueList copied_pointers;
    ValueList lent_statics;  /* static host variables that are external until the device code is linked to them */
    TextList parcel_symbols; /* in a device link, the names by which the objects know the module */
    struct DebugVariables *debug_variables;
    LIST(struct Part *) parts;
    KernelList file_kernels;   /* all of them, once there are parts */
    struct Checking *checking; /* NULL unless the device code is to be checked */
    unsigned error_count;
} Compilation;

#endif
